import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export function makeFolder(files: Record<string, Buffer> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'toolglass-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  return folder;
}

const WIDTH = 32;

const SHAPES = {
  embed_tokens: [4, WIDTH],
  norm: [WIDTH],
  'layers.0.input_layernorm': [WIDTH],
  'layers.0.post_attention_layernorm': [WIDTH],
  'layers.0.self_attn.q_proj': [WIDTH, WIDTH],
  'layers.0.self_attn.k_proj': [8, WIDTH],
  'layers.0.self_attn.v_proj': [8, WIDTH],
  'layers.0.self_attn.o_proj': [WIDTH, WIDTH],
  'layers.0.shared_mlp.input_linear': [2 * WIDTH, WIDTH],
  'layers.0.shared_mlp.output_linear': [WIDTH, WIDTH],
};

/** Each row starts with its own number. The rest is 127, so Q8_0's scale is 1 and the number stays as it is. */
function safetensors() {
  const header = {};
  const values: number[] = [];
  for (const [name, shape] of Object.entries(SHAPES)) {
    const [rows, columns = 1] = shape;
    const start = 2 * values.length;
    for (let row = 0; row < rows; row++) values.push(row, ...Array(columns - 1).fill(127));
    header[`model.${name}.weight`] = { dtype: 'BF16', shape, data_offsets: [start, 2 * values.length] };
  }
  const text = Buffer.from(JSON.stringify(header));
  const halves = Uint16Array.from(new Uint32Array(Float32Array.from(values).buffer), (bits) => bits >>> 16);
  return Buffer.concat([
    Buffer.from(BigUint64Array.of(BigInt(text.length)).buffer),
    text,
    Buffer.from(halves.buffer),
  ]);
}

const json = (value: unknown) => Buffer.from(JSON.stringify(value));

/** A made-up model of one layer, in the files of a Granite repository. */
export const TINY_WEIGHTS = {
  'config.json': json({
    num_hidden_layers: 1,
    max_position_embeddings: 64,
    hidden_size: WIDTH,
    shared_intermediate_size: WIDTH,
    vocab_size: 4,
    num_attention_heads: 8,
    num_key_value_heads: 2,
    rope_theta: 10_000,
    rms_norm_eps: 0.5,
    bos_token_id: 2,
    eos_token_id: 2,
    attention_multiplier: 0.25,
    embedding_multiplier: 12,
    residual_multiplier: 0.125,
    logits_scaling: 4,
  }),
  'chat_template.jinja': Buffer.from('{{ 模板 }}'),
  'tokenizer.json': json({
    model: { vocab: { Ġ: 1, a: 0 }, merges: [['Ġ', 'a']] },
    added_tokens: [
      { id: 2, content: '<|end|>', special: true },
      { id: 3, content: '<tool_call>', special: false },
    ],
  }),
  'model.safetensors': safetensors(),
};
