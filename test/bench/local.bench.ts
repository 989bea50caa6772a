// The in-page model beside plain wllama. It needs the model where `npm run test:model` puts it.
import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { lastRequest } from '../../src/kernel/stored-request';
import { expect, type App } from '../browser/app';
import { MODEL_FILE } from '../model/load';
import { getModel, modelIsReady, test } from '../model/page';
import { longestTaskDuring, rounded, settle, timeRun } from './measure';
import { timePlainWllama } from './rivals/plain-wllama';

const QUESTION = 'What is the weather in Beijing and in Oslo?';

const TWO_TOOLS = `import { tool } from "@langchain/core/tools";
import { z } from "zod";
const schema = z.object({ code: z.string().describe("The order's code") });
export const details = tool(() => "", { name: "order_details", schema, description: "Gets order information." });
export const status = tool(() => "", { name: "order_status", schema, description: "Looks up an order." });`;

async function secondsOf(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** The requests of the last conversation, and the tokens that were read for them and written. */
async function lastRun(app: App) {
  const { steps } = JSON.parse(await app.export()).conversations.at(-1);
  const replies = steps.filter(({ kind }) => kind === 'ai');
  return {
    bodies: replies.map((reply) => lastRequest(steps.slice(0, steps.indexOf(reply) + 1)).body),
    read: replies.reduce((sum, { usage }) => sum + usage.input - (usage.cached ?? 0), 0),
    written: replies.reduce((sum, { usage }) => sum + usage.output, 0),
  };
}

/** What the whole browser holds now, with shared pages counted once, and the most that one process has held. Linux only. */
async function memoryOf({ page }: App) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const each = (file: string, field: RegExp) =>
    processInfo.map(({ id }) => Number(field.exec(readFileSync(`/proc/${id}/${file}`, 'utf8'))[1]) * 1024e-6);
  const all = each('smaps_rollup', /Pss:\s*(\d+)/).reduce((sum, mb) => sum + mb);
  return `${rounded(all)} MB in all, and at most ${rounded(Math.max(...each('status', /VmHWM:\s*(\d+)/)))} MB in one process`;
}

const oddsAreStale = ({ page }: App, isStale: boolean) =>
  page.waitForFunction(
    (isStale) =>
      document.querySelector('[data-testid=odds]')?.closest('[aria-busy]')?.ariaBusy === String(isStale),
    isStale,
    { timeout: 0 },
  );

test('The in-page model', async ({ app, page, context }) => {
  test.skip(!existsSync(MODEL_FILE), 'Run `npm run test:model` first');
  const rows = {};
  async function note(name: string, seconds: number) {
    const { bodies, read, written } = await lastRun(app);
    rows[name] = { seconds: rounded(seconds, 1), read, written };
    await app.button('New conversation').click();
    return bodies;
  }
  async function loadAnew() {
    await app.reload();
    await app.question.fill(QUESTION);
  }

  await getModel(app);
  await settle();
  const bodies = await note('The first example, read ahead', (await timeRun(app, QUESTION)) / 1000);

  // Sent while the model loads, so that nothing is read ahead.
  await loadAnew();
  await page.getByTestId('send').click();
  await page.locator('html[data-model=ready]').waitFor({ state: 'attached' });
  await note(
    'The first example, nothing read',
    await secondsOf(() => page.locator('[data-testid=trace][data-status=done]').waitFor()),
  );

  rows['From a reload until it is loaded'] = {
    seconds: rounded(await secondsOf(() => loadAnew().then(() => modelIsReady(app))), 1),
  };
  await settle();
  const spinners = Array.from({ length: availableParallelism() }, () =>
    spawn(process.execPath, ['-e', 'for (;;);']),
  );
  const busyMs = await timeRun(app, QUESTION).finally(() => spinners.forEach((spinner) => spinner.kill()));
  await note('The first example, read ahead, every core busy', busyMs / 1000);
  await note(
    'A free answer',
    (await timeRun(app, 'Explain in three sentences why the sea is salty.')) / 1000,
  );

  await app.writeCode(TWO_TOOLS);
  await expect(app.tool('order_status')).toBeVisible();
  await app.question.fill('How much did I pay for order A17?');
  await settle();
  const edits = {
    'New odds after an edit of the first description': () =>
      app.writeCode(TWO_TOOLS.replace('Gets order information', 'Payment for an order')),
    'New odds after an edit of the question': () =>
      app.question.pressSequentially(' And when?', { delay: 120 }),
  };
  for (const [name, edit] of Object.entries(edits)) {
    const longest = await longestTaskDuring(page, async () => {
      await edit();
      const seconds = await secondsOf(() => oddsAreStale(app, true).then(() => oddsAreStale(app, false)));
      rows[name] = { seconds: rounded(seconds, 1) };
    });
    rows[name]['longest task, ms'] = longest;
  }
  console.log(`Memory so far: ${await memoryOf(app)}`);
  await note(
    'A nearly full context',
    (await timeRun(app, `${'A grey sea. '.repeat(900)}Say only "yes".`)) / 1000,
  );
  console.log(`Memory after a full context: ${await memoryOf(app)}`);

  await page.goto('about:blank');
  const plain = await timePlainWllama(context, MODEL_FILE, bodies);
  console.table({
    'Plain wllama, the same requests': { ...plain, seconds: rounded(plain.seconds, 1) },
    ...rows,
  });
});
