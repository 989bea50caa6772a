// Scores the page's engine and native llama.cpp with Trials' own importer and judge. BFCL_DIR holds BFCL's files.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readCases } from '../../src/features/trials/cases/read-cases';
import { playTrials } from '../features/trials/play-trials';
import { loadEngine } from './load';
import { startNative } from './native';

const COUNTS = { simple_python: 40, multiple: 20, parallel: 20, irrelevance: 20 };
const OPTIONS = { stream: false, stream_options: undefined, temperature: 0, max_tokens: 400 };

/** Evenly spaced through the category's file. */
function casesOf([category, count]: [string, number]) {
  const [questions, answers] = ['', 'possible_answer'].map((folder) =>
    join(process.env.BFCL_DIR ?? '', folder, `BFCL_v4_${category}.json`),
  );
  const first = readCases(readFileSync(questions, 'utf8'));
  const { cases } = existsSync(answers) ? readCases(readFileSync(answers, 'utf8'), first.waiting) : first;
  return Array.from({ length: count }, (_, index) => cases[Math.floor((index * cases.length) / count)]);
}

const cases = Object.entries(COUNTS).flatMap(casesOf);

async function passedBy(complete: (body: object) => Promise<unknown>) {
  const replies = async ({ body }) => ({ json: await complete({ ...body, ...OPTIONS }) });
  const { results } = await playTrials({ cases }, replies, { concurrency: 1 });
  expect(results.filter(({ verdict }) => verdict.outcome !== 'error')).toHaveLength(cases.length);
  return results
    .filter(({ verdict }) => verdict.outcome === 'pass')
    .map(({ caseIndex }) => cases[caseIndex].id);
}

test('the page’s engine is within 3 points of native llama.cpp', async () => {
  const { baseUrl } = await startNative();
  const native = await passedBy(async (body) =>
    (await fetch(`${baseUrl}/chat/completions`, { method: 'POST', body: JSON.stringify(body) })).json(),
  );
  const engine = await loadEngine();
  const page = await passedBy((body) => engine.complete(body, () => {}, new AbortController().signal));

  const only = (ids: string[], others: string[]) => ids.filter((id) => !others.includes(id)).join(', ');
  console.log(`Of ${cases.length}, native passes ${native.length} and the page's engine ${page.length}.
Only native: ${only(native, page)}
Only the page's engine: ${only(page, native)}`);
  expect(page.length).toBeGreaterThanOrEqual(native.length - 3);
});
