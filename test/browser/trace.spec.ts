import { asks, chunk, says } from '../support/endpoint';
import { expect, test } from './app';
import { asksFor, contents } from './exchanges';
import { IMPORTS } from './tools';

test('text and arguments show as they stream, and Stop keeps them without running the call', async ({
  app,
  page,
}) => {
  const call = { index: 0, id: 'call_1', function: { name: 'get_weather', arguments: '{"city": "Os' } };
  const { requests } = await app.open([
    { sse: [chunk({ content: 'Let me look' }), chunk({ tool_calls: [call] })], hold: true },
    says('Fine.'),
  ]);
  await app.send('Oslo?');
  await expect(page.getByTestId('draft')).toContainText(/Let me look.*get_weather.*"Os/s);
  await app.button('Stop').click();
  await app.runIs('stopped');
  await expect(app.trace).toContainText('Let me look');
  await app.button('Go on').click();
  await app.answers('Fine.');
  expect(contents(requests[1])).toEqual(['Oslo?']);
});

test('answers are Markdown, markup stays text, and reasoning is folded apart', async ({ app }) => {
  const text =
    '**Bold** <b id="raw">tag</b> ![picture](/picture.png) [link](javascript:void(0))\n\n| a |\n|---|\n| 1 |';
  await app.open([
    { sse: [chunk({ reasoning_content: 'Pondering.' }), chunk({ content: text }, 'stop'), '[DONE]'] },
  ]);
  await app.ask('<i>Why</i>?', '<b id="raw">tag</b>');
  await expect(app.answer.locator('strong')).toHaveText('Bold');
  await expect(app.answer.getByRole('cell')).toHaveText('1');
  await expect(app.answer.locator('b, img, [href^=javascript]')).toHaveCount(0);
  await expect(app.steps('human')).toContainText('<i>Why</i>?');

  await expect(app.trace.getByText('Pondering.')).toBeHidden();
  await app.trace.getByText('Reasoning').click();
  await expect(app.trace.getByText('Pondering.')).toBeVisible();
  await expect(app.answer).not.toContainText('Pondering.');
});

test('the inspector shows a step as a message, a request and a raw response, and repairs are noted', async ({
  app,
}) => {
  const twice = JSON.stringify(JSON.stringify({ city: 'Oslo' }));
  const { requests } = await app.open([asks([{ name: 'get_weather', args: twice, id: '' }]), says('Fine.')], {
    settings: { systemPrompt: 'Be brief.' },
  });
  await app.ask('Oslo?', 'Fine.');
  await expect(app.steps('system')).toContainText('Be brief.');
  await expect(app.steps('ai').first()).toContainText('came with no id');
  await expect(app.steps('ai').first()).toContainText('JSON-encoded twice');
  const id = requests[1].body.messages.at(-1).tool_call_id;
  const shown = async () => JSON.parse(await app.inspector.locator('pre').innerText());

  await app.button('Inspect this AIMessage').first().click();
  await expect.poll(shown).toMatchObject({
    content: '',
    tool_calls: [{ id, name: 'get_weather', args: { city: 'Oslo' } }],
    invalid_tool_calls: [],
  });
  await app.inspector.getByRole('tab', { name: 'Raw response' }).click();
  await expect(app.inspector).toContainText(/HTTP 200.*data: \[DONE\]/s);

  await app.button('Inspect this ToolMessage').click();
  await expect.poll(shown).toMatchObject({ tool_call_id: id, status: 'success' });
  await app.inspector.getByRole('tab', { name: 'Request' }).click();
  const request = app.inspector.getByTestId('request');
  expect(JSON.parse(await request.innerText())).toEqual(requests[1].body);
  await expect(request.locator('.new')).toHaveText([/"assistant"/, /"tool"/]);
});

test('an answer that is only a number is text, not an empty list', async ({ app }) => {
  await app.open([says('42.')]);
  await app.send('Twice 21?');
  await expect(app.answer).toHaveText('42.');
});

test('a returnDirect result is the answer, and its artifact stays with the app', async ({ app }) => {
  const source = `${IMPORTS}const report = tool(() => ["Two rows", { rows: "kept back" }], {
    name: "report", description: "Reports.", schema: z.object({}), returnDirect: true, responseFormat: "content_and_artifact" });`;
  const { requests } = await app.open([asksFor('report'), says('Welcome.')], { source });
  await app.ask('Report?', 'Two rows');
  await app.trace.getByText('Artifact').click();
  await expect(app.steps('tool')).toContainText('kept back');
  await app.ask('Thanks.', 'Welcome.');
  expect(contents(requests[1]).filter(Boolean)).toEqual(['Report?', 'Two rows', 'Thanks.']);
});
