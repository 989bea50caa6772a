import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { LiveOdds } from '../../../src/features/odds/live-odds.svelte';
import { oddsWithEverySentence } from '../../../src/features/odds/leave-out';
import { OddsQuestion } from '../../../src/features/odds/question.svelte';
import { SentenceWeights } from '../../../src/features/odds/sentence-weights.svelte';
import { NotRecorded } from '../../../src/kernel/open-model';
import { basics } from '../../../src/playground/basics';
import { startComputer, until } from '../../support/computer';
import { startLlamaServer } from '../../support/llama-server';
import { ask, importWorkspace, send, serving, sourceFiles } from '../../support/user';
import { toolsSource, toyModel } from './toy';

const TOOLS = { ship: 'Tracks a parcel.', bill: 'Finds an order. Tells its price.' };
const filesOf = (tools) => sourceFiles({ 'tools.ts': toolsSource(tools) });
/** Longer than any pause before the model is asked. */
const quiet = () => sleep(450);

/** The user plays the model, so a run lasts until they reply. */
async function open(model = toyModel(), fields = {}) {
  const sources = basics.sources.map((source) => ({ ...source, openModel: () => model }));
  const tab = await (await startComputer()).openTab('', { features: [{ ...basics, sources }] });
  const { app } = tab;
  await importWorkspace(app, { name: 'Orders', files: filesOf(TOOLS), question: 'What price?', ...fields });
  return { tab, app, odds: app.part(LiveOdds) };
}

const weightsIn = (odds, field, total) => odds.bars.map((bar) => Math.round(bar[field] * total));
/** Waits for fresh bars in these proportions. */
const barsAre = (odds, ...weights) =>
  until(() => {
    const total = weights.reduce((sum, weight) => sum + weight);
    expect([odds.isStale, weightsIn(odds, 'chance', total)]).toEqual([false, weights]);
  });

test('the odds come unasked, and an edit leaves the earlier ones as ghosts', async () => {
  const { app, odds } = await open();
  await barsAre(odds, 1, 5, 1);
  expect(odds.bars.map(({ choice }) => choice)).toEqual(['ship', 'bill', '']);

  app.store.update({ files: filesOf({ ...TOOLS, bill: 'Finds an order.' }) });
  expect(odds.isStale).toBe(true);
  await barsAre(odds, 1, 1, 1);
  expect(weightsIn(odds, 'earlier', 7)).toEqual([1, 5, 1]);

  await importWorkspace(app, { name: 'Other', files: filesOf(TOOLS), question: 'My parcel?' });
  await barsAre(odds, 5, 1, 1);
  expect(odds.bars.map(({ earlier }) => earlier)).toEqual([undefined, undefined, undefined]);
});

test('stale work is cancelled, and what it still brings is not shown', async () => {
  const model = toyModel();
  const { app, odds } = await open(model);
  await barsAre(odds, 1, 5, 1);
  let finish;
  const chances = vi
    .spyOn(model, 'chances')
    .mockReturnValueOnce(new Promise((resolve) => (finish = resolve)));
  app.store.update({ question: 'Slow?' });
  await until(() => expect(chances).toHaveBeenCalledOnce());

  for (const question of ['My', 'My par', 'My parcel?']) app.store.update({ question });
  await barsAre(odds, 5, 1, 1);
  expect(chances.mock.calls.map(([, , signal]) => signal.aborted)).toEqual([true, false]);
  finish([1, 0, 1]);
  await sleep(0);
  expect(weightsIn(odds, 'chance', 7)).toEqual([5, 1, 1]);
});

test('a run has the model to itself, and an empty composer means the last question', async () => {
  const model = toyModel();
  const { app, odds } = await open(model);
  await barsAre(odds, 1, 5, 1);
  const chances = vi.spyOn(model, 'chances');
  await send(app, 'What price?');
  await until(() => expect(app.models.userTurn).toBeDefined());
  await until(() => {
    expect(app.part(OddsQuestion).asked).toMatchObject({ question: 'What price?', wasSent: true });
    expect(odds.isStale).toBe(false);
  });

  app.store.update({ question: 'My parcel?' });
  await quiet();
  expect(chances).not.toHaveBeenCalled();
  app.models.userTurn.reply({ content: 'Thirty.', calls: [] });
  await barsAre(odds, 5, 1, 1);
  expect(chances.mock.calls[0][0]).toContain('What price?<end><assistant>Thirty.<end><user>My parcel?');
});

test('folded odds ask nothing, also after a reload', async () => {
  const model = toyModel();
  const { tab, odds } = await open(model);
  odds.setOpen(false);
  const chances = vi.spyOn(model, 'chances');
  const { app } = await tab.reload();
  await app.toolbox.settled();
  const again = app.part(LiveOdds);
  await quiet();
  expect(chances).not.toHaveBeenCalled();
  again.setOpen(true);
  await barsAre(again, 1, 5, 1);
});

test.each([
  ['agent-type', { settings: { strategy: 'react' } }],
  ['tool-choice', { settings: { toolChoice: 'none' } }],
  ['no-tools', { settings: { disabledTools: ['ship', 'bill'] } }],
  ['no-question', { question: ' ' }],
])('where odds do not apply it says %s', async (code, fields) => {
  const { odds } = await open(toyModel(), fields);
  expect([odds.trouble, odds.bars]).toEqual([{ code }, []]);
});

test('a failure takes the bars away until it is tried again', async () => {
  const model = toyModel();
  const { app, odds } = await open(model);
  await barsAre(odds, 1, 5, 1);
  vi.spyOn(model, 'chances').mockRejectedValueOnce(new Error('The server is down'));
  app.store.update({ question: 'My parcel?' });
  await until(() => expect(odds.trouble).toEqual({ code: 'failed', detail: 'The server is down' }));
  expect(odds.bars).toEqual([]);
  odds.retry();
  await barsAre(odds, 5, 1, 1);
});

const chancesWithout = ({ weighing }) => weighing?.sentences.map(({ without }) => without);

test('sentences are weighed, and again for a new question', async () => {
  const { app } = await open();
  const weights = app.part(SentenceWeights);
  weights.toggle('bill');
  await until(() => expect(chancesWithout(weights)).toEqual([5 / 7, 1 / 3]));
  app.store.update({ question: 'Which order?' });
  await until(() => expect(chancesWithout(weights)).toEqual([1 / 3, 5 / 7]));
  weights.toggle('bill');
  expect(weights.weighing).toBeUndefined();
});

test('a recording of one question answers all that the page asks about it, and no other', async () => {
  const model = toyModel();
  const chances = vi.spyOn(model, 'chances');
  const { app, odds } = await open(model, { question: '' });
  app.store.update({ question: 'What price?' });
  odds.setOpen(false);
  await oddsWithEverySentence(model, app.part(OddsQuestion).asked.body, new AbortController().signal);
  const recorded = chances.mock.calls.map(([prompt]) => prompt);
  chances.mockImplementation((prompt, texts) =>
    recorded.includes(prompt) ? toyModel().chances(prompt, texts) : Promise.reject(new NotRecorded()),
  );

  odds.setOpen(true);
  const weights = app.part(SentenceWeights);
  weights.toggle('bill');
  await until(() => expect(chancesWithout(weights)).toEqual([5 / 7, 1 / 3]));
  app.store.update({ question: 'My parcel?' });
  await until(() => expect(odds.trouble).toEqual({ code: 'not-recorded' }));
  app.store.update({ question: 'My parcel, please?' });
  expect([odds.trouble, odds.bars]).toEqual([{ code: 'not-recorded' }, []]);
  app.store.update({ question: 'What price?' });
  await barsAre(odds, 1, 5, 1);
});

test('a llama.cpp server is known by its reply, and is asked for odds only once they are opened', async () => {
  const [server, other] = await Promise.all([serving(startLlamaServer()), serving(startLlamaServer())]);
  const { app, odds } = await open(toyModel(), { endpoint: server.endpoint });
  expect(odds.model).toBeUndefined();
  await ask(app, 'What price?', 'Hello.');
  await quiet();
  expect([odds.model.name, server.requests.length]).toEqual(['toy (llama.cpp)', 1]);
  odds.setOpen(true);
  await barsAre(odds, 1, 5, 1);

  app.connections.use(other.endpoint);
  await ask(app, 'My parcel?', 'Hello.');
  await quiet();
  expect([odds.bars, other.requests.length]).toEqual([[], 1]);
});
