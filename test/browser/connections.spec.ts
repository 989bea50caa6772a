import { says } from '../support/endpoint';
import { button, expect, test } from './app';
import { asksFor } from './exchanges';

test('several connections are saved, each with its own model, key, headers and body', async ({ app }) => {
  const first = await app.serve(() => says('First.'), { models: ['small', 'large'] });
  const second = await app.serve(() => says('Second.'));
  await app.visit();
  const dialog = await app.connection();
  await button(dialog, 'Add a connection').click();
  await dialog.getByLabel('Base URL').pressSequentially(first.baseUrl);
  await dialog.getByLabel('Base URL').press('Tab');
  await expect(dialog.getByLabel('API key')).toBeFocused();
  await dialog.getByLabel('API key').fill('first-key');
  await button(dialog, 'Load the list').click();
  await dialog.getByLabel('Listed models').selectOption('large');
  await dialog.getByText('Advanced').click();
  await button(dialog, 'Add a header').click();
  await dialog.getByLabel('Header name').fill('X-Class');
  await dialog.getByLabel('Header value').fill('room-seven');
  await dialog.getByLabel('Extra body fields').fill('{"seed": 7}');

  await button(dialog, 'Add a connection').click();
  await dialog.getByLabel('Base URL').fill(second.baseUrl);
  await dialog.getByLabel('Model', { exact: true }).pressSequentially('my-own');
  await button(dialog, 'Done').click();
  await app.ask('Who?', 'Second.');

  await app.reload();
  await app.connection();
  await expect(button(dialog, /^127\.0\.0\.1/)).toHaveText([/large/, /my-own/]);
  await button(dialog, /large/).click();
  await button(dialog, 'Done').click();
  await app.ask('And now?', 'First.');

  expect(first.modelRequests[0].headers.authorization).toBe('Bearer first-key');
  expect(first.requests[0]).toMatchObject({
    headers: { authorization: 'Bearer first-key', 'x-class': 'room-seven' },
    body: { model: 'large', seed: 7 },
  });
  expect(second.requests[0].body.model).toBe('my-own');
  expect(JSON.stringify(second.requests)).not.toMatch(/first-key|room-seven|seed/);
  expect(await app.export()).not.toMatch(/first-key|room-seven/);
});

test('typing a model name that begins with a saved one keeps both connections', async ({ app }) => {
  const { baseUrl } = await app.serve();
  await app.visit();
  const dialog = await app.connection();
  for (const model of ['qwen3', 'qwen3', 'qwen3:8b']) {
    await button(dialog, 'Add a connection').click();
    await dialog.getByLabel('Base URL').fill(baseUrl);
    await dialog.getByLabel('Model', { exact: true }).pressSequentially(model);
  }
  await expect(button(dialog, /^127\.0\.0\.1/)).toHaveCount(2);
  await expect(button(dialog, /qwen3:8b$/)).toBeVisible();
});

test('request options are sent only while they are set', async ({ app }) => {
  const { requests } = await app.open((_, number) => says(`Reply ${number}.`));
  const panel = await app.panel('Agent');
  await app.ask('Plain?', 'Reply 0.');
  await panel.getByLabel('Temperature').pressSequentially('0.05');
  await panel.getByLabel('Token limit').fill('64');
  await panel.getByLabel('tool_choice').selectOption('auto');
  await panel.getByLabel('parallel_tool_calls').selectOption({ label: 'false' });
  await panel.getByLabel('strict').selectOption({ label: 'true' });
  await panel.getByLabel('Stream replies').uncheck();
  await app.ask('Set?', 'Reply 1.');
  await panel.getByLabel('Temperature').clear();
  await panel.getByLabel('Token limit').clear();
  for (const name of ['tool_choice', 'parallel_tool_calls', 'strict'])
    await panel.getByLabel(name).selectOption('Not sent');
  await app.ask('Unset?', 'Reply 2.');

  const [plain, set, unset] = requests.map(({ body }) => body);
  expect(Object.keys(plain).sort()).toEqual(['messages', 'model', 'stream', 'stream_options', 'tools']);
  expect(set).toMatchObject({
    stream: false,
    temperature: 0.05,
    max_tokens: 64,
    tool_choice: 'auto',
    parallel_tool_calls: false,
    tools: [{ function: { strict: true } }],
  });
  expect(Object.keys(unset).sort()).toEqual(['messages', 'model', 'stream', 'tools']);
  expect(unset.tools).toEqual(plain.tools);
});

test('Test connection tells its failures apart', async ({ app }) => {
  const refusing = (status, message) => app.serve(() => ({ status, json: { error: { message } } }));
  const working = await app.serve(() => asksFor('echo'));
  await app.open();
  const cases = [
    [await refusing(401, 'Invalid API key'), 'refused the key'],
    [await refusing(400, 'test-model does not support tools'), 'does not take tools'],
    [await app.serve(() => says('Hello')), 'did not call the test tool'],
    [await app.serve([], { cors: false }), '(CORS)'],
  ] as const;
  const dialog = await app.connection();
  async function check(baseUrl, verdict) {
    await dialog.getByLabel('Base URL').fill(baseUrl);
    await button(dialog, 'Test connection').click();
    await expect(dialog.getByRole('status')).toContainText(verdict);
  }
  for (const [{ baseUrl }, verdict] of cases) await check(baseUrl, verdict);

  const gone = await app.serve();
  await gone.close();
  await check(gone.baseUrl, 'Nothing answers');

  await check(`${working.origin}/api`, 'no model API at this path');
  await button(dialog, `Use ${working.baseUrl}`).click();
  await expect(dialog.getByRole('status')).toContainText('answered with a tool call');
  expect(working.requests).toHaveLength(1);
});
