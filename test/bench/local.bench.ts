// The in-page model beside native llama.cpp. BENCH_GGUF names a model, and LLAMA_BENCH llama.cpp's own benchmark.
import { execFileSync } from 'node:child_process';
import { expect } from '../browser/app';
import { median, rounded, settle, test as base, timeRun } from './measure';

const { BENCH_GGUF, LLAMA_BENCH } = process.env;
const TOKENS = 128;
const ROUNDS = 3;

// A profile on disk, because a private window has little room for models.
const test = base.extend({
  async page({ playwright, launchOptions, locale, viewport }, use, testInfo) {
    const context = await playwright.chromium.launchPersistentContext(testInfo.outputPath('profile'), {
      ...launchOptions,
      locale,
      viewport,
      serviceWorkers: 'allow',
    });
    await use(await context.newPage());
    await context.close();
  },
});

/** llama.cpp's own timings, from the last event that has them. */
async function timingsOfRun(app, round: number) {
  // Each begins otherwise, so that none is read from the cache of the one before.
  await timeRun(app, `${round}. ${'The sea is wide and grey. '.repeat(14)}Write a very long story about it.`);
  const { raw } = JSON.parse(await app.export())
    .conversations.at(-1)
    .steps.at(-1).traffic;
  await app.button('New conversation').click();
  return JSON.parse([...raw.matchAll(/"timings":(\{.*?\})/g)].at(-1)[1]);
}

function native(threads: number) {
  const flags = [
    '-m',
    BENCH_GGUF,
    '-t',
    threads,
    '-p',
    TOKENS,
    '-n',
    TOKENS,
    '-b',
    32,
    '-r',
    ROUNDS,
    '-o',
    'json',
  ];
  const results = JSON.parse(
    execFileSync(LLAMA_BENCH, flags.map(String), { encoding: 'utf8', stdio: 'pipe' }),
  );
  const [prompt, reply] = results.map(({ samples_ts }) => rounded(median(samples_ts), 1));
  return { where: `Native, ${threads} thread(s)`, 'prompt tokens/s': prompt, 'reply tokens/s': reply };
}

test('The in-page model', async ({ app, page }) => {
  test.skip(!BENCH_GGUF, 'BENCH_GGUF names no model');
  const rows = LLAMA_BENCH ? [1, 2].map(native) : [];
  await app.visit();
  await expect(page.locator('html')).toHaveAttribute('data-offline', 'ready');
  const settings = { temperature: 0, maxTokens: TOKENS };
  await app.import({ format: 'toolglass', version: 1, name: 'Local', files: [], source: 'local', settings });
  await expect(app.tools).toHaveAttribute('data-workspace', 'Local');
  await app.connection();
  await page.getByTestId('gguf-file').setInputFiles(BENCH_GGUF);
  await page.getByText('In use').waitFor();
  await page.keyboard.press('Escape');

  for (const isIsolated of [false, true]) {
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(isIsolated);
    await settle();
    const runs = [];
    for (let round = 0; round < ROUNDS; round++) runs.push(await timingsOfRun(app, round));
    const medianOf = (field: string) => rounded(median(runs.map((run) => run[field])), 1);
    rows.push({
      where: isIsolated ? 'In the page, with threads' : 'In the page, first visit',
      'prompt tokens/s': medianOf('prompt_per_second'),
      'reply tokens/s': medianOf('predicted_per_second'),
      tokens: `${medianOf('prompt_n')} + ${medianOf('predicted_n')}`,
    });
    await app.reload();
  }
  console.table(rows);
});
