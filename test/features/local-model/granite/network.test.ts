// The real onnxruntime, on a tiny model.
import * as runtime from 'onnxruntime-web';
import { expect, test } from 'vitest';
import { readGgufHeader } from '../../../../src/features/local-model/gguf-header';
import { loadGranite } from '../../../../src/features/local-model/granite';
import { typed } from '../../../../src/node/model/gguf-writer.js';
import { plainChances, tinyGranite } from './tiny-granite';

runtime.env.wasm.numThreads = 1;
const { signal } = new AbortController();
const load = async (file = tinyGranite()) =>
  loadGranite(file, await readGgufHeader(file), async () => runtime);
const idsOf = (text: string) => [...Buffer.from(text)];

const plainChance = (prompt: string, text: string) =>
  idsOf(text).reduce((chance, id, at) => chance * plainChances(idsOf(prompt + text.slice(0, at)))[id], 1);

test('chances are those of the model’s plain arithmetic, whatever was read before or beside them', async () => {
  const engine = await load();
  const texts = ['x', 'y', 'xy', 'xz', 'yxz'];
  for (const prompt of ['Oslo is cold', 'Oslo is warm', 'Q', 'Oslo is cold today']) {
    const chances = await engine.chances(prompt, texts, signal);
    for (const [at, text] of texts.entries())
      expect(Math.abs(Math.log(chances[at] / plainChance(prompt, text)))).toBeLessThan(0.15);
  }
});

const LONG = 'The sea is wide, and grey. '.repeat(9);

test('more texts than one pass takes come out as they do alone', async () => {
  const engine = await load();
  const texts = Array.from({ length: 40 }, (_, index) => `${index * 7}xy`);
  const together = await engine.chances(LONG, texts, signal);
  for (const at of [0, 20, 39])
    expect((await engine.chances(LONG, [texts[at]], signal))[0] / together[at]).toBeCloseTo(1, 1);
});

test.each([
  ['another architecture', { 'general.architecture': typed.string('llama') }],
  ['no rotary positions', { 'granite.rope.scaling.finetuned': typed.bool(false) }],
  ['layers that differ', { 'granite.attention.head_count_kv': typed.int32s([2, 4]) }],
  ['another tokenizer', { 'tokenizer.ggml.pre': typed.string('refact') }],
  ['another form of call', { 'tokenizer.chat_template': typed.string('[TOOL_CALLS]') }],
  ['a tensor more', {}, { 'blk.0.attn_q_norm': [1, 2] }],
])('a model with %s is left to llama.cpp', async (_name, changes, weights = {}) => {
  expect(await load(tinyGranite(changes, weights))).toBeUndefined();
});

test('a file that is cut short is refused', async () => {
  await expect(load(tinyGranite().slice(0, -100))).rejects.toThrow('cut short');
});
