import { says } from '../support/endpoint';
import { App, expect, test } from './app';
import { asksWeather, contents } from './exchanges';

test('work survives a reload, and an export and import with its branches', async ({ app, page }) => {
  const { requests } = await app.open([
    says('Old.'),
    asksWeather('Oslo'),
    says('One.'),
    says('Two.'),
    says('Three.'),
  ]);
  await app.ask('Earlier?', 'Old.');
  await app.button('New conversation').click();
  await app.ask('Oslo?', 'One.');
  await app.button('Regenerate this reply').last().click();
  await app.answers('Two.');
  await app.question.fill('Half a thought');
  await app.reload();
  await app.answers('Two.');
  await expect(app.question).toHaveValue('Half a thought');

  const exported = await app.export();
  page.once('dialog', (dialog) => dialog.accept());
  await app.menu('Delete this workspace…');
  await expect(app.tools).toHaveAttribute('data-workspace', 'Weather');
  await app.import(exported);
  await app.button('Previous branch').click();
  await app.answers('One.');
  await app.ask('More?', 'Three.');
  expect(contents(requests[4]).filter(Boolean)).toEqual(['Oslo?', 'Sunny in Oslo, run 1', 'One.', 'More?']);

  await app.menu('Earlier?');
  await app.answers('Old.');
  await app.menu('Weather');
  await app.runIs('idle');
});

test('a bad file is refused with its cause and changes nothing', async ({ app, page }) => {
  await app.visit();
  const before = await app.export();
  const files = [
    ['{"format":', 'not valid JSON'],
    [{ format: 'toolglass', version: 2 }, 'newer'],
    [{ format: 'toolglass', version: 1, settings: { maxTurns: 'many' } }, 'settings.maxTurns'],
    [{ hello: 1 }, 'neither a workspace'],
    [[{ role: 'narrator', content: 'Once' }], 'narrator'],
  ] as const;
  for (const [content, cause] of files) {
    await app.import(content);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  expect(await app.export()).toBe(before);
});

test('opening another workspace ends the run in the one that it belongs to', async ({ app }) => {
  const { requests } = await app.open([{ sse: [], hold: true }]);
  await app.send('Slow?');
  await expect.poll(() => requests.length).toBe(1);
  await app.menu('New workspace');
  await app.runIs('idle');
  await app.menu('Workspace 1');
  await app.runIs('stopped');
  await expect(app.steps()).toHaveText([/Slow\?/]);
});

test('a second tab on the same workspace follows the first, and undoes none of its work', async ({
  app,
  context,
}) => {
  const { requests } = await app.open([says('One.'), says('Two.')]);
  const other = new App(await context.newPage(), app.url);
  await other.holdEditor();
  await other.visit();
  await app.ask('First?', 'One.');
  await other.answers('One.');
  await other.ask('Second?', 'Two.');
  await app.answers('Two.');
  expect(contents(requests[1])).toEqual(['First?', 'One.', 'Second?']);
});

test('a tab in mid-run keeps another tab’s settings, and outlives a deletion there', async ({
  app,
  page,
  context,
}) => {
  await app.open([{ sse: [], hold: true }, says('One.')]);
  await app.send('First?');
  const other = new App(await context.newPage(), app.url);
  await other.holdEditor();
  await other.visit();
  await (await other.panel('Agent')).getByLabel('System prompt').fill('Be brief.');
  await expect((await app.panel('Agent')).getByLabel('System prompt')).toHaveValue('Be brief.');
  await page.getByTestId('stop').click();
  await other.runIs('stopped');

  other.page.once('dialog', (dialog) => dialog.accept());
  await other.menu('Delete this workspace…');
  await expect(other.tools).toHaveAttribute('data-workspace', 'Weather');
  await app.button('Go on').click();
  await app.answers('One.');
  await app.reload();
  await expect(app.steps('human')).toContainText('First?');
  await app.answers('One.');
});

test('work that the browser would not store is not left without a question', async ({ app, page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  });
  await app.visit();
  await app.question.fill('Unsaved');
  await expect(page.getByRole('alert').filter({ hasText: 'No room' })).toContainText('Export');

  const [dialog] = await Promise.all([
    page.waitForEvent('dialog').then(async (shown) => (await shown.dismiss(), shown)),
    app.menu('New workspace'),
  ]);
  expect(dialog.message()).toContain('could not save');
  expect(JSON.parse(await app.export()).question).toBe('Unsaved');
});

test('a file that PowerShell wrote as UTF-16 opens', async ({ app, page }) => {
  await app.visit();
  const buffer = Buffer.from('\ufeff[{"role":"user","content":"北京？"}]', 'utf16le');
  await page.getByTestId('import-file').setInputFiles({ name: 'log.json', mimeType: '', buffer });
  await expect(app.steps('human')).toContainText('北京？');
});
