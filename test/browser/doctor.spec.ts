import { chunk, says } from '../support/endpoint';
import { expect, test } from './app';
import { asksWeather } from './exchanges';
import { WEATHER } from './tools';

test('a bad tool is explained on its card and at its line, until it is mended', async ({ app, page }) => {
  const source = WEATHER.replace('get_weather', 'get weather').replace('.describe("The city")', '');
  await app.open([], { source });
  await expect(app.tool('get weather')).toContainText('Rename it get_weather');
  await expect(app.tool('get weather')).toContainText('No description for city');
  const editor = await app.editor();
  await expect(editor.locator('.squiggly-warning').first()).toBeVisible();
  await editor.locator('.view-line').first().click();
  await page.keyboard.press('F8');
  await expect(editor.locator('.marker-widget')).toContainText(/Rename it|No description for city/);
  await page.keyboard.press('Escape');

  await app.writeCode(WEATHER);
  await expect(app.tool('get_weather')).toBeVisible();
  await expect(app.tools.locator('[data-finding]')).toHaveCount(0);
  await expect(editor.locator('.squiggly-warning')).toHaveCount(0);
});

test('a forced tool_choice is warned of, loops to the limit, and is mended in one click', async ({
  app,
  page,
}) => {
  const cutShort = { sse: [chunk({ content: 'It is su' }, 'length'), '[DONE]'] };
  const { requests } = await app.open(({ body }) => (body.tool_choice ? asksWeather('Oslo') : cutShort), {
    settings: { maxTurns: 2 },
  });
  await (await app.panel('Agent')).getByLabel('tool_choice').selectOption('required');
  await expect(page.getByText('forces a call in every reply')).toBeVisible();
  await app.send('Oslo?');
  await app.runIs('stopped');
  await expect(app.failure).toContainText('turn limit: 2 replies');
  await expect(app.steps('ai').last()).toContainText('already called with these arguments');

  await app.button('Force only the first reply to each question').first().click();
  await app.button('Go on').click();
  await app.answers('It is su');
  await expect(app.steps('ai').last()).toContainText('The token limit cut this reply short');
  expect(requests.map(({ body }) => body.tool_choice)).toEqual(['required', 'required', undefined]);
});

test('a call written as text is explained and not run', async ({ app }) => {
  const { requests } = await app.open([
    says('<tool_call>{"name": "get_weather", "arguments": {"city": "Oslo"}}</tool_call>'),
  ]);
  await app.ask('Oslo?', '<tool_call>');
  await expect(app.steps('ai')).toContainText('looks like a tool call written as text');
  expect(requests).toHaveLength(1);
});
