import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GGMLQuantizationType, gguf } from '@huggingface/gguf';
import { expect, it } from 'vitest';
import { convert } from '../../../src/node/model/convert';
import { halfBits, quantize } from '../../../src/node/model/q8';
import { makeFolder, TINY_WEIGHTS } from './tiny-weights';

it.each([
  [0, 0],
  [1, 0x3c00],
  [65504, 0x7bff],
  [2 ** -14, 0x0400],
  [2 ** -24, 1],
  [2 ** -25, 0],
  [1 + 2 ** -11, 0x3c00],
  [1 + 3 * 2 ** -11, 0x3c02],
  [2 - 2 ** -12, 0x4000],
])('rounds %d to half precision', (value, bits) => expect(halfBits(value)).toBe(bits));

it('scales each block by its largest number, and rounds halves away from zero', () => {
  const values = new Float32Array(64);
  values.set([-254, 1, -1, 5, 0.9]);
  const bytes = new Int8Array(quantize(values).buffer);
  expect([...bytes.subarray(0, 7)]).toEqual([0, 0x40, -127, 1, -1, 3, 0]);
  expect([...bytes.subarray(34)]).toEqual(Array(34).fill(0));
});

it('writes a file that another reader of GGUF reads, with the rows in llama.cpp’s order', async () => {
  const folder = makeFolder(TINY_WEIGHTS);
  const path = join(folder, 'tiny.gguf');
  await convert('Tiny', folder, path);
  const { metadata, tensorInfos, tensorDataOffset } = await gguf(path, { allowLocalFile: true });
  expect(metadata).toMatchObject({
    'general.architecture': 'granite',
    'granite.rope.dimension_count': 4,
    'granite.residual_scale': 0.125,
    'tokenizer.ggml.tokens': ['a', 'Ġ', '<|end|>', '<tool_call>'],
    'tokenizer.ggml.token_type': [1, 1, 3, 4],
    'tokenizer.ggml.merges': ['Ġ a'],
    'tokenizer.ggml.add_bos_token': false,
    'tokenizer.chat_template': '{{ 模板 }}',
  });

  const data = readFileSync(path).subarray(Number(tensorDataOffset));
  const firstColumn = (name: string) => {
    const { shape, dtype, offset } = tensorInfos.find((tensor) => tensor.name === `${name}.weight`);
    return Array.from({ length: Number(shape.at(-1)) }, (_, row) =>
      dtype === GGMLQuantizationType.Q8_0
        ? data.readInt8(Number(offset) + 34 * row + 2)
        : data.readFloatLE(Number(offset) + 4 * row),
    );
  };
  const from = (first: number) => Array.from({ length: 32 }, (_, index) => first + index);
  expect(tensorInfos).toHaveLength(11);
  expect(firstColumn('token_embd')).toEqual([0, 1, 2, 3]);
  expect(firstColumn('output_norm')).toEqual(from(0));
  expect(firstColumn('blk.0.attn_k')).toEqual([0, 2, 1, 3, 4, 6, 5, 7]);
  expect(firstColumn('blk.0.attn_v')).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  expect(firstColumn('blk.0.ffn_gate')).toEqual(from(0));
  expect(firstColumn('blk.0.ffn_up')).toEqual(from(32));
});
