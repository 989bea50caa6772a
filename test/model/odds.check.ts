import { expect, test } from 'vitest';
import { oddsOf } from '../../src/features/odds/odds';
import { llamaCppModel } from '../../src/wire/llama-cpp';
import { NO_SECRETS } from '../../src/wire/secrets';
import { loadEngine } from './load';
import { startNative } from './native';
import { ORDER_BODIES } from './order-questions';

const engine = await loadEngine();
const { signal } = new AbortController();

/** In points: each tool's, and then that of an answer in text. */
async function points(model, body): Promise<number[]> {
  const { tools, text } = await oddsOf(model, body, signal);
  return [...tools.map(({ chance }) => chance), text].map((chance) => chance * 100);
}

function expectAgreement(rows: { body; odds: number[]; other: number[] }[], most: number) {
  const gaps = rows.map(({ odds, other }) => Math.max(...odds.map((each, at) => Math.abs(each - other[at]))));
  const shown = (numbers: number[]) => numbers.map(Math.round).join(' / ');
  console.table(
    rows.map(({ body, odds, other }, row) => ({
      question: body.messages[0].content,
      odds: shown(odds),
      other: shown(other),
      gap: gaps[row].toFixed(1),
    })),
  );
  console.log(`Mean gap: ${(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toFixed(1)}`);
  expect(Math.max(...gaps)).toBeLessThanOrEqual(most);
}

test('prompts and tokens are those of native llama.cpp, and the odds are near', async () => {
  const native = llamaCppModel(await startNative(), NO_SECRETS, { fetch });
  const rows = [];
  for (const body of ORDER_BODIES) {
    const prompt = await engine.prompt(body, signal);
    expect(prompt).toBe(await native.prompt(body, signal));
    expect(await engine.tokens(prompt, signal)).toEqual(await native.tokens(prompt, signal));
    rows.push({ body, odds: await points(engine, body), other: await points(native, body) });
  }
  // On these questions llama.cpp's own odds at Q8_0 are up to 14 points from those at F16.
  expectAgreement(rows, 14);
});

test('the odds are within 10 points of how 100 samples begin', async () => {
  const rows = [];
  for (const body of [1, 10, 16].map((index) => ORDER_BODIES[index])) {
    const starts = [];
    for (let seed = 1; seed <= 100; seed++) {
      const { choices } = await engine.complete(
        { ...body, temperature: 1, seed, max_tokens: 10 },
        () => {},
        signal,
      );
      starts.push(choices[0].logprobs.content.map(({ token }) => token).join(''));
    }
    const count = (start: string) => starts.filter((each) => each.startsWith(start)).length;
    const calls = body.tools.map((tool) => count(`<tool_call>\n{"name": "${tool.function.name}"`));
    rows.push({ body, odds: await points(engine, body), other: [...calls, 100 - count('<tool_call>')] });
  }
  expectAgreement(rows, 10);
});
