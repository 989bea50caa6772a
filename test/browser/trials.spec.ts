import { strFromU8, unzipSync } from 'fflate';
import { choosesByWords, CLEAR, parcelCases, PARCELS } from '../features/trials/parcels';
import { LAN_HOST } from '../support/find-browser';
import { violationsOn } from '../support/violations';
import { App, button, expect, jsonFile, test } from './app';
import { returnTo } from './released';
import { TrialsScreen } from './trials';

async function countStoredResults() {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open(`toolglass:${location.pathname}:trials`));
  return done(database.transaction('results').objectStore('results').count()).finally(() => database.close());
}

test('cases from a conversation, a table and a sheet show that a description helped, and ablation which sentence', async ({
  app,
  page,
}) => {
  const trials = new TrialsScreen(app);
  const { screen } = trials;
  const endpoint = await app.open(choosesByWords, { source: PARCELS });
  await (await app.connection()).getByTestId('api-key').fill('sk-trials-0123456789abcdef');
  await page.keyboard.press('Escape');
  await app.ask('Where is my parcel?', 'Refunded');
  await app.button('Make a case for trials').click();
  const expected = screen.getByLabel('Expected calls, case 1');
  await expect(expected).toHaveValue('refund(code="A1")');
  await expected.selectText();
  await expected.pressSequentially('track(code=A, B)');
  await expected.blur();
  await expect(screen.getByTestId('case')).toContainText('This cannot be read');
  await expect(button(screen, 'Start')).toBeDisabled();
  expect(JSON.parse(String(await trials.download('JSON Lines')))).toMatchObject({
    calls: [{ name: 'refund' }],
    draft: 'track(code=A, B)',
  });
  await expected.fill('track(code=a1)');
  await button(screen, 'Add a case').click();
  await page.keyboard.type('Thanks for sk-a1b2c3d4e5f6g7h8i9!');

  // 问题,工具 in GBK, as Chinese Excel saves it.
  const header = Buffer.from('cecacce22cb9a4bedf', 'hex');
  const rows = [...parcelCases(6).map(({ question }) => `${question},track`), 'Broken,track('];
  const buffer = Buffer.concat([header, Buffer.from(`\r\n${rows.join('\r\n')}`)]);
  await page.getByTestId('import-cases').setInputFiles({ name: 'cases.csv', mimeType: 'text/csv', buffer });
  await page
    .getByRole('dialog')
    .getByRole('radio', { name: /问题,工具/ })
    .check();
  await app.button('Use this text').click();
  await expect(screen.getByTestId('case-notice')).toContainText(/Added 6 cases.*cases\.csv, line 8/s);
  await button(screen, 'Delete all 8').click();
  await button(screen, 'Undo').click();
  expect(await violationsOn(page)).toEqual([]);

  await trials.tab('Variants');
  await button(screen, 'Add a variant').click();
  const second = screen.getByRole('region', { name: 'Variant B' });
  await expect(second).toContainText('The same as A');
  await second.getByLabel('Description of track').fill(CLEAR);
  await screen.getByLabel('Repeats').fill('2');
  await expect(trials.plan).toContainText(`32 requests to ${new URL(endpoint.origin).host}`);
  expect(await violationsOn(page)).toEqual([]);
  endpoint.requests.length = 0;
  await button(screen, 'Start').click();

  await trials.headline('B is better than A');
  expect(endpoint.requests).toHaveLength(32);
  await expect(screen.getByTestId('rate')).toContainText([/13%.*2 of 16/s, /100%.*16 of 16/s]);
  await expect(button(screen, 'A · Expected track, chose refund: 14')).toBeVisible();
  expect(await violationsOn(page)).toEqual([]);
  const results = String(await trials.download('Export CSV'));
  expect(results.match(/,miss,wrong-tool,refund,/g)).toHaveLength(14);
  expect(results + String(await trials.download('Export JSON'))).not.toContain('sk-a1b2');

  await trials.tab('Cases');
  const sheet = String(await trials.download('CSV'));
  expect(sheet).not.toContain('sk-a1b2');
  await page.getByTestId('import-cases').setInputFiles(jsonFile(sheet, 'cases.csv'));
  await expect(screen.getByTestId('case-notice')).toContainText(/Added 0 cases.*8 more/s);
  await button(screen, 'promptfoo…').click();
  const exported = Object.values(unzipSync(await trials.download('Download the files'))).map((bytes) =>
    strFromU8(bytes),
  );
  expect(exported.join()).toContain(CLEAR);
  expect(exported.join()).not.toMatch(/sk-trials|sk-a1b2/);
  await expect(page.getByTestId('replaced')).toBeVisible();

  await page.keyboard.press('Escape');
  await trials.tab('Results');
  await button(screen, 'B, case 3: 2/2 passed').click();
  await app.button('Open the trace').first().click();
  await expect(app.steps('human')).toContainText('Where is parcel 0?');
  await expect(app.steps('ai')).toContainText('track');
  await expect(app.steps('tool')).toHaveCount(0);

  await trials.open(
    (request, number) =>
      number === 3 ? { status: 400, json: { error: { message: 'Hiccup' } } } : choosesByWords(request),
    { cases: parcelCases(8), repeats: 1 },
    { source: PARCELS.replace('Looks up an order.', CLEAR) },
  );
  await trials.tab('Ablation');
  await expect(trials.plan).toContainText('32 requests');
  await button(screen, 'Take it apart').click();
  await expect(screen.getByTestId('breakdowns')).toContainText('1 trial broke down');
  await button(screen, 'Run it again').click();
  await expect(screen.getByTestId('breakdowns')).toBeHidden();
  await trials.headline('1 piece clearly helps');
  await expect(screen.locator('mark[data-effect=helps]')).toContainText('Says where a parcel is.+100');
  await expect(screen.locator('mark[data-effect=none]')).toHaveCount(2);
  expect(await violationsOn(page)).toEqual([]);
});

test('on plain http, one tab at a time works on a run, and a double click on Stop starts none @slow', async ({
  app,
  page,
  context,
}) => {
  const first = new App(page, app.url.replace('127.0.0.1', LAN_HOST));
  const trials = new TrialsScreen(first);
  let allowed = 2;
  const endpoint = await trials.open(
    (request, number) => (number < allowed ? choosesByWords(request) : { hold: true }),
    { cases: parcelCases(6), repeats: 1, concurrency: 1 },
  );
  await button(trials.screen, 'Start').click();
  await expect.poll(() => page.evaluate(countStoredResults)).toBe(2);

  const second = new App(await context.newPage(), first.url);
  const other = new TrialsScreen(second);
  await second.holdEditor();
  await second.visit();
  await second.button('Trials').click();
  await expect(other.screen).toContainText('Another tab is running');
  await expect(button(other.screen, /^Resume/)).toHaveCount(0);

  await button(trials.screen, 'Stop').dblclick({ delay: 50 });
  allowed = 5;
  await button(other.screen, 'Resume (4 trials)').click();
  await expect(trials.screen).toContainText('Another tab is running');
  await expect.poll(() => page.evaluate(countStoredResults)).toBe(4);
  await expect(other.screen.getByTestId('progress')).toHaveText('4 of 6 trials');
  await expect.poll(() => endpoint.requests.length).toBe(6);

  // A tab that is closed gives the run up.
  await second.page.close();
  allowed = Infinity;
  await button(trials.screen, 'Resume (2 trials)').click();
  await trials.headline('A passes 0% of the time');
  expect(endpoint.requests).toHaveLength(8);
  await first.close();
});

test('released trials are on show, a trace names its variant, imports ask and wait, and the lesson needs no key @slow', async ({
  app,
  page,
}) => {
  const trials = new TrialsScreen(app);
  const { screen } = trials;
  await returnTo(app, 'Parcels');
  await app.button('Trials').click();
  await trials.tab('Cases');
  await expect(screen.getByLabel('Expected calls, case 1')).toHaveValue('track(code="A1")');
  await trials.tab('Variants');
  const second = screen.getByRole('region', { name: 'Variant B' });
  await expect(second.getByLabel('Description of track')).toHaveValue('Says where a parcel is.');
  await trials.tab('Results');
  await expect(screen.getByTestId('rate')).toContainText([/1 of 2/, /2 of 2/]);

  const error = { message: 'Bad call', code: 'tool_use_failed', failed_generation: '<function=track>' };
  const theirs = await app.serve((request, number) =>
    number ? choosesByWords(request) : { status: 400, json: { error } },
  );
  const ours = await trials.open(
    choosesByWords,
    {
      cases: parcelCases(1),
      repeats: 1,
      concurrency: 1,
      variants: [
        { id: 'a' },
        {
          id: 'b',
          endpoint: { baseUrl: theirs.baseUrl, model: 'other-model' },
          rewordings: { track: { description: CLEAR } },
        },
      ],
    },
    { name: 'Two models' },
  );
  await trials.tab('Ablation');
  await screen.getByLabel('Worded as in').selectOption('b');
  await button(screen, 'Take it apart').click();
  await trials.headline('No piece stands out');
  await expect(screen.getByTestId('measured')).toContainText('B · Whole · other-model');
  await screen.getByLabel('Worded as in').selectOption('a');
  await expect(screen.getByTestId('measured')).toBeHidden();

  await trials.tab('Results');
  await button(screen, 'B · Whole · Refused call: 1').click();
  await expect(page.getByRole('dialog')).toContainText('<function=track>');
  await page.keyboard.press('Escape');
  await button(screen, 'B · Without sentence 1, case 1: 1/1 passed').click();
  await app.button('Open the trace').click();
  await expect(page.getByTestId('kept-variant')).toContainText('B · Without sentence 1, other-model');
  await expect(page.getByTestId('connection')).toContainText('other-model');
  expect(await violationsOn(page)).toEqual([]);
  await app.button('Use the workspace’s instead').click();
  await app.ask('Thanks', 'welcome');
  expect(ours.requests).toHaveLength(1);

  await app.button('Trials').click();
  await trials.tab('Cases');
  const picker = page.getByTestId('import-cases');
  const notice = screen.getByTestId('case-notice');
  const question = [[{ role: 'user', content: 'Area?' }]];
  await picker.setInputFiles(
    jsonFile({ id: 'simple_1', question, function: [{ name: 'area', parameters: {} }] }),
  );
  await button(notice, 'Close').click();
  await picker.setInputFiles(
    jsonFile('question,expected\nSmall talk,\nTell me a joke,\nHello!,', 'more.csv'),
  );
  await button(notice, 'It is a question: add it').last().click();
  await expect(notice).toContainText(/Added 2 cases.*Small talk/s);
  await picker.setInputFiles(jsonFile({ id: 'simple_1', ground_truth: [{ area: {} }] }));
  await expect(screen.getByLabel('Question, case 4')).toHaveValue('Area?');

  const files = [{ name: 'tools.ts', source: 'broken(' }];
  const endpoint = { baseUrl: ours.baseUrl, model: 'm' };
  await app.import({ format: 'toolglass', version: 1, files, endpoint, trials: { cases: parcelCases(1) } });
  await app.toolsAre('error');
  await app.button('Trials').click();
  await button(screen, 'promptfoo…').click();
  await expect(page.getByRole('dialog')).toContainText('The tools do not load');
  await expect(app.button('Download the files')).toHaveCount(0);

  await page.keyboard.press('Escape');
  await page.goto(`${app.url}#/lesson/trials`);
  const lesson = page.getByTestId('lesson');
  await lesson.locator('[data-pointer="view:trials"]').first().click();
  await button(screen, 'Add a case').click();
  await page.keyboard.type('Good morning');
  await expect(trials.plan).toContainText('Trials need a real model');
  await expect(button(screen, 'Start')).toHaveCount(0);
  await button(lesson, 'Solve').click();
  await expect(page.getByTestId('task')).toHaveAttribute('data-status', 'done');
  await expect(screen.getByLabel('Question, case 15')).toHaveValue('Good morning');

  const importFile = page.getByTestId('import-file');
  await importFile.setInputFiles(jsonFile({ question: 'Dropped', expected: 'none' }));
  await expect(screen.getByLabel('Question, case 16')).toHaveValue('Dropped');
  await importFile.setInputFiles(jsonFile({ format: 'toolglass', version: 1, name: 'Not cases' }));
  await expect(app.tools).toHaveAttribute('data-workspace', 'Not cases');
});
