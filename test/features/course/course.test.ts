import { expect, test } from 'vitest';
import { Access } from '../../../src/features/access/feature';
import { Navigation } from '../../../src/features/course/navigation';
import { Progress } from '../../../src/features/course/progress.svelte';
import { startComputer, until } from '../../support/computer';
import { answers, serve, sourceFiles, steps } from '../../support/user';
import { asks, says } from '../../support/endpoint';
import { lessonPane } from './lesson-pane';

const OWN_FILES = sourceFiles({
  'tools.ts': `import { tool } from "@langchain/core/tools";
import { z } from "zod";
export const mine = tool(({ weight }) => weight / 100, {
  name: "quote_postage",
  description: "My own price list, by weight in grams.",
  schema: z.object({ weight: z.number() }),
});`,
});

const withPane = (tab) => ({ ...tab, pane: lessonPane(tab.app) });
const openTab = async (address) => withPane(await (await startComputer()).openTab(address));

const showsLesson = ({ app, pane }, id, code = 'typescript') =>
  until(() => {
    expect(pane.open?.lesson).toMatchObject({ id, code });
    expect(app.ports.window.history.state).toEqual({ workspace: app.store.id });
  });

function goTo(tab, id, code = 'typescript') {
  tab.window.location.hash = `#/lesson/${id}/${code}`;
  return showsLesson(tab, id, code);
}

const goalsMet = ({ pane }, count) =>
  until(() => expect(pane.check.verdict?.met.filter(Boolean)).toHaveLength(count));
const isDone = ({ pane }) => until(() => expect(pane.check.verdict?.isDone).toBe(true));

test('a learner loses nothing to Solve, Reset, a reload, Back or a change of language', async () => {
  const first = await openTab('#/lesson/the-model-only-asks');
  first.app.store.configure({ disabledTools: [] });
  first.app.session.send('run');
  await isDone(first);

  await goTo(first, 'what-the-model-sees');
  first.app.store.update({ files: OWN_FILES });
  await goalsMet(first, 1);
  await first.pane.open.solve('Solution');
  await answers(first.app, '$7');
  await isDone(first);
  await first.pane.open.reset();
  await goalsMet(first, 0);

  const tab = withPane(await first.reload());
  const { app, pane } = tab;
  expect(app.store.files).not.toEqual(OWN_FILES);
  pane.open.restoreDraft();
  expect(app.store.files).toEqual(OWN_FILES);
  await app.commands.switchLanguage('zh');
  expect(pane.open.lesson.title).toBe('模型看得到什么');

  await goTo(tab, 'the-model-only-asks');
  await answers(app, '17 umbrellas');
  tab.window.history.back();
  await showsLesson(tab, 'what-the-model-sees');
  expect(app.store.files).toEqual(OWN_FILES);
  expect(app.part(Progress).finished).toEqual({
    'the-model-only-asks': 'done',
    'what-the-model-sees': 'shown',
  });
});

test('the next learner inherits neither code nor key, and lessons stay out of the list of workspaces', async () => {
  const tab = await openTab('#/lesson/what-the-model-sees');
  const { app, window } = tab;
  const start = app.store.files;
  app.store.update({ files: OWN_FILES });
  await app.store.save();
  app.part(Access).setSecret('MY_KEY', 'a-learners-secret');
  const storedForTab = () => JSON.stringify({ ...window.sessionStorage });
  expect(storedForTab()).toContain('a-learners-secret');

  await app.part(Navigation).forgetCourse();
  expect(app.store.workspace.lesson).toBeUndefined();
  expect(storedForTab()).not.toContain('a-learners-secret');
  await goTo(tab, 'what-the-model-sees');
  expect(app.store.files).toEqual(start);

  await app.part(Navigation).leaveCourse();
  await app.store.refresh();
  expect(app.store.entries).toMatchObject([{ id: app.store.id, name: 'Weather' }]);
});

test('a live model can do a task, Solve does not ask it, and each programming language keeps its work', async () => {
  const { baseUrl, requests } = await serve([
    asks([{ name: 'get_pickup_code', args: { order: 'A102' } }]),
    says('Sure! Type **4 8 2 1** at the locker.'),
  ]);
  const tab = await openTab('#/lesson/be-the-model');
  const { app, window, pane } = tab;
  app.connections.use({ baseUrl, model: 'test-model' });
  await pane.open.askAgain();
  await answers(app, 'at the locker');
  await isDone(tab);

  await goTo(tab, 'be-the-model', 'python');
  app.connections.use({ baseUrl, model: 'test-model' });
  await pane.open.solve('Solution');
  await isDone(tab);
  expect(steps(app, 'ai').at(-1).source).toBe('scripted');
  expect(requests).toHaveLength(2);

  window.history.back();
  await showsLesson(tab, 'be-the-model');
  await answers(app, 'at the locker');
  window.history.forward();
  await showsLesson(tab, 'be-the-model', 'python');
  expect(window.location.hash).toBe('#/lesson/be-the-model/python');
  await answers(app, 'Your pickup code is 4821.');
  expect(app.part(Progress).code).toBe('python');
}, 180_000);

test('an embedded lesson keeps its work while the page lasts, and stores nothing', async () => {
  const tab = await openTab('?embed#/lesson/the-model-only-asks');
  await tab.pane.open.solve('Solution');
  await isDone(tab);
  await goTo(tab, 'what-the-model-sees');
  await goTo(tab, 'the-model-only-asks');
  await isDone(tab);
  // The mark against crashes goes with the page.
  await tab.close();
  expect(Object.keys(tab.window.localStorage)).toEqual([]);
});
