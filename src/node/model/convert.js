// Lays out the weights of a dense Granite 4 model as llama.cpp's `granite` architecture.
import { createWriteStream, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { ggufPieces, typed } from './gguf-writer.js';
import { Safetensors } from './safetensors.js';

/**
 * @typedef {Record<
 *   | 'num_hidden_layers' | 'max_position_embeddings' | 'hidden_size' | 'shared_intermediate_size' | 'vocab_size'
 *   | 'num_attention_heads' | 'num_key_value_heads' | 'rope_theta' | 'rms_norm_eps' | 'bos_token_id' | 'eos_token_id'
 *   | 'attention_multiplier' | 'embedding_multiplier' | 'residual_multiplier' | 'logits_scaling',
 *   number
 * >} Config
 * @typedef {object} Tokenizer
 * @property {{ vocab: Record<string, number>, merges: string[][] }} model
 * @property {{ id: number, content: string, special: boolean }[]} added_tokens
 * @typedef {import('./gguf-writer.js').Tensor} Tensor
 */

const TOKEN_TYPES = { normal: 1, control: 3, userDefined: 4 };
const ROWS_AT_ONCE = 1024;

/** @param {Config} config */
const headSize = (config) => config.hidden_size / config.num_attention_heads;

/** @param {Config} config */
const architecture = (config) => ({
  'granite.block_count': typed.uint32(config.num_hidden_layers),
  'granite.context_length': typed.uint32(config.max_position_embeddings),
  'granite.embedding_length': typed.uint32(config.hidden_size),
  'granite.feed_forward_length': typed.uint32(config.shared_intermediate_size),
  'granite.attention.head_count': typed.uint32(config.num_attention_heads),
  'granite.attention.head_count_kv': typed.uint32(config.num_key_value_heads),
  'granite.rope.freq_base': typed.float32(config.rope_theta),
  'granite.rope.dimension_count': typed.uint32(headSize(config)),
  'granite.attention.layer_norm_rms_epsilon': typed.float32(config.rms_norm_eps),
  'granite.attention.scale': typed.float32(config.attention_multiplier),
  'granite.embedding_scale': typed.float32(config.embedding_multiplier),
  'granite.residual_scale': typed.float32(config.residual_multiplier),
  'granite.logit_scale': typed.float32(config.logits_scaling),
});

/**
 * @param {Config} config
 * @param {Tokenizer} tokenizer
 */
function vocabulary(config, { model, added_tokens }) {
  const texts = Array.from({ length: config.vocab_size }, () => '');
  const types = texts.map(() => TOKEN_TYPES.normal);
  for (const [text, id] of Object.entries(model.vocab)) texts[id] = text;
  for (const { id, content, special } of added_tokens) {
    texts[id] = content;
    types[id] = special ? TOKEN_TYPES.control : TOKEN_TYPES.userDefined;
  }
  return {
    'tokenizer.ggml.model': typed.string('gpt2'),
    'tokenizer.ggml.pre': typed.string('dbrx'),
    'tokenizer.ggml.tokens': typed.strings(texts),
    'tokenizer.ggml.token_type': typed.int32s(types),
    'tokenizer.ggml.merges': typed.strings(model.merges.map((pair) => pair.join(' '))),
    'tokenizer.ggml.bos_token_id': typed.uint32(config.bos_token_id),
    'tokenizer.ggml.eos_token_id': typed.uint32(config.eos_token_id),
    'tokenizer.ggml.add_bos_token': typed.bool(false),
  };
}

/**
 * @param {Config} config
 * @param {Safetensors} weights
 */
function tensorsOf(config, weights) {
  /** @type {(name: string, source: string, first?: number, count?: number) => Tensor} */
  const copied = (name, source, first = 0, count) => {
    const key = `model.${source}.weight`;
    const [allRows = 0, ...columns] = weights.shapeOf(key);
    const rows = count ?? allRows;
    return {
      name: `${name}.weight`,
      shape: [rows, ...columns],
      *values() {
        for (let done = 0; done < rows; done += ROWS_AT_ONCE) {
          yield weights.rows(key, first + done, Math.min(ROWS_AT_ONCE, rows - done));
        }
      },
    };
  };

  /**
   * llama.cpp rotates neighbouring rows of a head, where the checkpoint pairs its two halves.
   * @type {(name: string, source: string) => Tensor}
   */
  const interleaved = (name, source) => {
    const tensor = copied(name, source);
    const [rows = 0] = tensor.shape;
    const half = headSize(config) / 2;
    return {
      ...tensor,
      *values() {
        for (let head = 0; head < rows; head += 2 * half) {
          for (let row = head; row < head + half; row++) {
            yield weights.rows(`model.${source}.weight`, row, 1);
            yield weights.rows(`model.${source}.weight`, row + half, 1);
          }
        }
      },
    };
  };

  const inner = config.shared_intermediate_size;
  const layers = Array.from({ length: config.num_hidden_layers }, (_, number) => {
    const [block, layer] = [`blk.${number}`, `layers.${number}`];
    return [
      copied(`${block}.attn_norm`, `${layer}.input_layernorm`),
      interleaved(`${block}.attn_q`, `${layer}.self_attn.q_proj`),
      interleaved(`${block}.attn_k`, `${layer}.self_attn.k_proj`),
      copied(`${block}.attn_v`, `${layer}.self_attn.v_proj`),
      copied(`${block}.attn_output`, `${layer}.self_attn.o_proj`),
      copied(`${block}.ffn_norm`, `${layer}.post_attention_layernorm`),
      copied(`${block}.ffn_gate`, `${layer}.shared_mlp.input_linear`, 0, inner),
      copied(`${block}.ffn_up`, `${layer}.shared_mlp.input_linear`, inner, inner),
      copied(`${block}.ffn_down`, `${layer}.shared_mlp.output_linear`),
    ];
  });
  return [copied('token_embd', 'embed_tokens'), copied('output_norm', 'norm'), ...layers.flat()];
}

/**
 * Writes a Q8_0 GGUF file to `path` from the files of the model's repository in `folder`.
 * @param {string} name
 * @param {string} folder
 * @param {string} path
 */
export async function convert(name, folder, path) {
  /** @param {string} file */
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  const config = JSON.parse(read('config.json'));
  const metadata = {
    'general.architecture': typed.string('granite'),
    'general.name': typed.string(name),
    ...architecture(config),
    ...vocabulary(config, JSON.parse(read('tokenizer.json'))),
    'tokenizer.chat_template': typed.string(read('chat_template.jinja')),
  };
  const weights = new Safetensors(join(folder, 'model.safetensors'));
  try {
    await pipeline(ggufPieces(metadata, tensorsOf(config, weights)), createWriteStream(path));
  } finally {
    weights.close();
  }
}
