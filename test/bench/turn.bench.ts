import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'vite';
import { expect } from '../browser/app';
import { ADD, addsUntil, bareLoop, heapMb, median, rounded, settle, test, timeRun } from './measure';

const TURNS = 100;
const ROUNDS = 7;
const RIVALS = join(import.meta.dirname, 'rivals');

async function bundleRivals() {
  execSync('npm install --no-package-lock --no-audit --no-fund --loglevel=error', { cwd: RIVALS });
  const [{ output }] = await build({
    configFile: false,
    root: RIVALS,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, lib: { entry: 'loops.ts', formats: ['iife'], name: 'rivals' } },
  });
  return output[0].code;
}

test('A turn', async ({ app, page }) => {
  const rivals = await bundleRivals();
  await app.open();
  await page.evaluate(rivals);
  await page.evaluate(`void (loops['Bare fetch'] = ${bareLoop})`);
  await settle();

  const times = {};
  /** From the first request to the last, as the endpoint sees them. */
  async function measure(name: string, run: (replies) => Promise<void>) {
    const arrivals = [];
    await run((request, turn) => (arrivals.push(performance.now()), addsUntil(TURNS)(request, turn)));
    expect(arrivals, name).toHaveLength(TURNS + 1);
    (times[name] ??= []).push((arrivals.at(-1) - arrivals[0]) / TURNS);
  }

  /** So that no loop pays for the garbage of the one before, or starts on a warmer processor. */
  async function startEven() {
    await heapMb(page);
    await page.waitForTimeout(2000);
  }

  for (let round = 0; round < ROUNDS; round++) {
    await measure('Toolglass', async (replies) => {
      await app.open(replies, { source: ADD, settings: { maxTurns: TURNS + 1 } });
      await startEven();
      await timeRun(app);
      await page.waitForTimeout(1000);
    });
    for (const name of await page.evaluate(() => Object.keys(globalThis.loops)))
      await measure(name, async (replies) => {
        const { baseUrl } = await app.serve(replies);
        await startEven();
        await page.evaluate(([name, baseUrl]) => globalThis.loops[name](baseUrl), [name, baseUrl]);
      });
  }
  const floor = median(times['Bare fetch']);
  console.table(
    Object.entries(times).map(([name, values]) => ({
      name,
      'ms a turn': rounded(median(values), 1),
      'times bare': rounded(median(values) / floor, 1),
    })),
  );
});
