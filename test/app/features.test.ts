import { expect, test } from 'vitest';
import { FEATURES } from '../../src/app/features';
import { basics } from '../../src/playground/basics';
import { importText } from '../../src/playground/importing/import-files';
import { startComputer } from '../support/computer';
import { answers, importFile, send } from '../support/user';

const openWith = async (features, address = '') =>
  (await (await startComputer()).openTab(address, { features })).app;

test('the playground runs the first example with no feature at all, and refuses a link that none knows', async () => {
  const app = await openWith([basics], '#/example/weather');
  expect(app.store.problem).toEqual({ code: 'unknown-link' });
  await send(app, app.store.workspace.question);
  await answers(app, 'Beijing');
});

test('no two features claim one name, and every menu entry opens something', async () => {
  const app = await openWith(FEATURES);
  const keys = (kind) => app.added(kind).flatMap(Object.keys);
  const ids = (kind) => app.added(kind).map(({ id }) => id);
  const [recording, lesson] = [{}, { id: 'choosing' }];
  const sourcesOf = (workspace) =>
    app.added('sources').flatMap(({ id, isOffered }) => ((isOffered?.(workspace) ?? true) ? id : []));
  const fields = app.format.fields.map(([name]) => name);
  for (const names of [
    fields,
    ...['dialogs', 'screens', 'links'].map(keys),
    ids('panels'),
    // The lessons' recordings share an id with the workspace's, and no workspace is offered both.
    ...[{}, { recording }, { lesson }, { lesson, recording }].map(sourcesOf),
  ])
    expect(names).toEqual([...new Set(names)]);
  for (const { opens } of app.added('menuEntries'))
    expect(keys(opens.dialog ? 'dialogs' : 'screens')).toContain(opens.dialog ?? opens.screen);
});

test('a source that the workspace has brought along is offered first, and answers unless another is named', async () => {
  const own = { id: 'recorded', isOffered: ({ name }) => name === 'Recorded', isDefault: () => true };
  const { models, store } = await openWith([basics, { sources: [own] }]);
  const offer = () => [models.source, models.offered.map(({ id }) => id)];
  expect(offer()).toEqual(['scripted', ['scripted', 'manual']]);
  store.update({ name: 'Recorded' });
  expect(offer()).toEqual(['recorded', ['recorded', 'scripted', 'manual']]);
  store.update({ source: 'manual' });
  expect(models.source).toBe('manual');
});

test('an import says so when a feature’s reader cannot be fetched', async () => {
  const app = await openWith([basics, { documentReader: () => Promise.reject(new Error('Offline')) }]);
  await importFile(app, [{ role: 'user', content: 'Hello' }]);
  expect(app.store.problem).toMatchObject({
    code: 'unreadable-file',
    detail: expect.stringContaining('Offline'),
  });
  expect(await importText(app, '[]', 'Pasted')).toEqual({ code: 'not-loaded', detail: 'Offline' });
});
