// A Granite of two layers with made-up weights, in a real GGUF file, and its arithmetic in plain loops.
import { ggufPieces, typed } from '../../../../src/node/model/gguf-writer.js';

const [LAYERS, WIDTH, INNER, HEADS, KEY_HEADS, HEAD] = [2, 128, 192, 4, 2, 32];

const TEMPLATE = `{% for m in messages %}{{ m.role }}: {{ m.content }}
{%- for c in m.tool_calls or [] %}<tool_call>{{ c.function | tojson }}</tool_call>{% endfor %}<|end|>{% endfor %}AI:`;

const printing = (byte: number) => (byte > 32 && byte < 127) || (byte > 160 && byte !== 173);
let unprinted = 256;
const BYTES = Array.from({ length: 256 }, (_, byte) =>
  String.fromCharCode(printing(byte) ? byte : unprinted++),
);
const MERGES = ['Ġ {', 'Ġ "', '" ,', '" :', 'a b'];
const SPECIAL = ['<tool_call>', '</tool_call>', '<|end|>'];
export const TOKENS = [...BYTES, ...MERGES.map((merge) => merge.replace(' ', '')), ...SPECIAL];

let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2 ** 30 - 1;
const matrix = (rows: number, width: number) =>
  Array.from({ length: rows }, () => Array.from({ length: width }, () => (3 * random()) / Math.sqrt(width)));
const gains = () => Array.from({ length: WIDTH }, () => 1 + random() / 2);

const WEIGHTS = { token_embd: matrix(TOKENS.length, WIDTH), output_norm: gains() };
for (let layer = 0; layer < LAYERS; layer++) {
  const tensors = {
    attn_norm: gains(),
    attn_q: matrix(WIDTH, WIDTH),
    attn_k: matrix(KEY_HEADS * HEAD, WIDTH),
    attn_v: matrix(KEY_HEADS * HEAD, WIDTH),
    attn_output: matrix(WIDTH, WIDTH),
    ffn_norm: gains(),
    ffn_gate: matrix(INNER, WIDTH),
    ffn_up: matrix(INNER, WIDTH),
    ffn_down: matrix(WIDTH, INNER),
  };
  for (const [name, values] of Object.entries(tensors)) WEIGHTS[`blk.${layer}.${name}`] = values;
}

export function tinyGranite(changes = {}, weights = {}) {
  const metadata = {
    'general.architecture': typed.string('granite'),
    'general.name': typed.string('Tiny'),
    'granite.block_count': typed.uint32(LAYERS),
    'granite.embedding_length': typed.uint32(WIDTH),
    'granite.feed_forward_length': typed.uint32(INNER),
    'granite.attention.head_count': typed.uint32(HEADS),
    // As llama.cpp's converter writes these two.
    'granite.attention.head_count_kv': typed.int32s(Array(LAYERS).fill(KEY_HEADS)),
    'granite.rope.scaling.finetuned': typed.bool(true),
    'granite.rope.freq_base': typed.float32(1000),
    'granite.rope.dimension_count': typed.uint32(HEAD),
    'granite.attention.layer_norm_rms_epsilon': typed.float32(1e-5),
    'granite.attention.scale': typed.float32(0.125),
    'granite.embedding_scale': typed.float32(3),
    'granite.residual_scale': typed.float32(0.5),
    'granite.logit_scale': typed.float32(2),
    'tokenizer.ggml.model': typed.string('gpt2'),
    'tokenizer.ggml.pre': typed.string('dbrx'),
    'tokenizer.ggml.tokens': typed.strings(TOKENS),
    'tokenizer.ggml.token_type': typed.int32s(TOKENS.map((token) => (SPECIAL.includes(token) ? 3 : 1))),
    'tokenizer.ggml.merges': typed.strings(MERGES),
    'tokenizer.ggml.eos_token_id': typed.uint32(TOKENS.length - 1),
    'tokenizer.chat_template': typed.string(TEMPLATE),
    ...changes,
  };
  const tensors = Object.entries({ ...WEIGHTS, ...weights }).map(([name, values]) => ({
    name: `${name}.weight`,
    shape: Array.isArray(values[0]) ? [values.length, values[0].length] : [values.length],
    values: () => [Float32Array.from(values.flat())],
  }));
  return new Blob([...ggufPieces(metadata, tensors)]);
}

const dot = (a: number[], b: number[]) => a.reduce((sum, value, at) => sum + value * b[at], 0);
const times = (name: string, row: number[]) => WEIGHTS[name].map((weights) => dot(weights, row));
const head = (row: number[], index: number) => row.slice(index * HEAD, (index + 1) * HEAD);
const plus = (row: number[], change: number[]) => row.map((value, at) => value + 0.5 * change[at]);

function normed(name: string, row: number[]) {
  const size = Math.sqrt(dot(row, row) / WIDTH + 1e-5);
  return row.map((value, at) => (value / size) * WEIGHTS[name][at]);
}

function softmax(row: number[]) {
  const total = row.reduce((sum, value) => sum + Math.exp(value), 0);
  return row.map((value) => Math.exp(value) / total);
}

const positioned = (row: number[], position: number) =>
  row.map((value, at) => {
    const angle = position * 1000 ** (-((at % HEAD) & ~1) / HEAD);
    return value * Math.cos(angle) + (at % 2 ? row[at - 1] : -row[at + 1]) * Math.sin(angle);
  });

/** The chance of each token after `ids`. */
export function plainChances(ids: number[]) {
  let rows = ids.map((id) => WEIGHTS.token_embd[id].map((value) => value * 3));
  for (let layer = 0; layer < LAYERS; layer++) {
    const name = `blk.${layer}`;
    const [queries, keys, values] = ['q', 'k', 'v'].map((part) =>
      rows.map((row, at) =>
        positioned(times(`${name}.attn_${part}`, normed(`${name}.attn_norm`, row)), part === 'v' ? 0 : at),
      ),
    );
    rows = rows.map((row, at) => {
      const mixed = Array.from({ length: HEADS }, (_, index) => {
        const shared = Math.floor((index * KEY_HEADS) / HEADS);
        const scores = keys
          .slice(0, at + 1)
          .map((key) => dot(head(key, shared), head(queries[at], index)) / 8);
        const columns = Array.from({ length: HEAD }, (_, column) =>
          values.map((all) => head(all, shared)[column]),
        );
        return columns.map((column) => dot(softmax(scores), column));
      });
      const attended = plus(row, times(`${name}.attn_output`, mixed.flat()));
      const input = normed(`${name}.ffn_norm`, attended);
      const up = times(`${name}.ffn_up`, input);
      const inner = times(`${name}.ffn_gate`, input).map(
        (gate, at) => (gate / (1 + Math.exp(-gate))) * up[at],
      );
      return plus(attended, times(`${name}.ffn_down`, inner));
    });
  }
  return softmax(times('token_embd', normed('output_norm', rows.at(-1))).map((logit) => logit / 2));
}
