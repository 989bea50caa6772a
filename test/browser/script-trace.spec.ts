// What the page does around a script on a bare SDK.
import { says } from '../support/endpoint';
import { TEAM, teamReplies } from '../support/team-script';
import { button, expect, test } from './app';
import { openFiles, runScript, startScript } from './scripts';

const asking = (fields = '') => `import OpenAI from "openai";
const reply = await new OpenAI().chat.completions.create({ model: "gpt-4o", messages: [{ role: "user", content: "Hi" }], ${fields} });
console.log(reply.choices[0].message.content);`;

test('sub-agents are drawn inside their calls, and a script can be stepped and held @slow', async ({
  app,
  page,
}) => {
  const { requests } = await openFiles(app, { 'team.ts': TEAM }, { replies: teamReplies });
  const kindsAt = (depth) =>
    app.trace
      .locator(`[data-testid=step][data-depth="${depth}"]`)
      .evaluateAll((all) => all.map(({ dataset }) => dataset.kind).join(' '));
  const [printed, advance] = [page.getByTestId('console'), page.getByTestId('advance')];

  await test.step('nested, at the same time, foldable, and the same after a reload', async () => {
    await runScript(app, 'team.ts');
    await app.reload();
    await expect.poll(() => kindsAt(0)).toBe('human ai tool tool ai');
    expect(await kindsAt(1)).toBe('human ai tool ai human ai tool ai');
    await expect(page.getByTestId('together')).toHaveText([/1 of 2/, /2 of 2/]);
    await expect(app.steps('tool').first().locator('pre')).toHaveText('3 °C in Oslo');
    await page.getByTestId('inside-call').first().click();
    expect(await kindsAt(1)).toBe('human ai tool ai');
    await page.getByTestId('inside-call').first().click();
    await expect(app.steps()).toHaveCount(13);
  });

  await test.step('Step waits in front of each request, and of each reply’s calls', async () => {
    requests.length = 0;
    await page.getByTestId('step-script').click();
    await app.runIs('paused');
    await button(app.trace, 'Read the next request').click();
    await expect(app.inspector).toContainText('test-model');
    expect(requests).toHaveLength(0);
    await advance.click();
    await expect(advance).toContainText('forecaster');
    await expect(app.inspector).toBeHidden();
    expect(requests).toHaveLength(1);
    await page.getByTestId('run-on').click();
    await app.answers('Both are cold.');
  });

  await test.step('a plain function asks first, and only the approved call runs', async () => {
    await app.panel('What the model sees');
    await button(app.tool('measure'), 'Ask before running').click();
    await startScript(app, 'team.ts');
    await expect(page.getByTestId('approve')).toHaveCount(2);
    await expect(printed).not.toContainText('MEASURED');
    const waiting = (city) => app.trace.getByRole('group').filter({ hasText: city });
    await waiting('Oslo').getByTestId('approve').click();
    await button(waiting('Lima'), 'Reject').click();
    await app.answers('Both are cold.');
    await expect(printed).toContainText('MEASURED Oslo');
    await expect(printed).not.toContainText('MEASURED Lima');
  });
});

test('with no key a script waits for someone to answer, and a hosted tool for permission @slow', async ({
  app,
  page,
}) => {
  const files = { 'ask.ts': asking(), 'search.ts': asking('web_search_options: {}') };
  const { requests, baseUrl } = await openFiles(app, files, {
    replies: () => says('Hello.'),
    source: 'endpoint',
    endpoint: undefined,
  });
  const [choice, printed] = [page.getByTestId('choose-model'), page.getByTestId('console')];

  await startScript(app, 'ask.ts');
  await app.runIs('paused');
  await button(choice, 'Connect a model').click();
  await button(page.getByRole('dialog'), 'Close').click();
  await button(choice, 'Be the model').click();
  const sheet = page.getByRole('region', { name: 'You are the model' });
  await sheet.getByLabel('Text', { exact: true }).fill('I am here.');
  await button(sheet, 'Send as the model').click();
  await app.answers('I am here.');
  await expect(printed).toContainText('I am here.');

  await openFiles(app, files, { name: 'Again', source: 'endpoint', endpoint: undefined });
  await startScript(app, 'ask.ts');
  await button(choice, 'Connect a model').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Base URL').fill(baseUrl);
  await dialog.getByLabel('Model', { exact: true }).fill('test-model');
  await page.keyboard.press('Escape');
  await app.answers('Hello.');
  await expect(app.steps()).toHaveCount(2);

  await runScript(app, 'search.ts', 'failed');
  expect(requests).toHaveLength(1);
  await app.button('Allow this tool for this workspace').click();
  await app.button('Run it again').click();
  await app.answers('Hello.');
  expect(requests[1].body.web_search_options).toEqual({});
});
