import { obliging } from '../support/obliging-model';
import { button, expect, test } from './app';
import { asks, says } from '../support/endpoint';
import { contents, results } from '../support/exchanges';
import { readFixture } from '../support/fixtures';
import { WEATHER } from '../support/weather-tools';
import { fixtureFiles, openFiles, runScript, startScript } from './scripts';

const MAIL = `import { tool, createAgent } from "langchain";
import { z } from "zod";
const send = tool((_, runtime) => (console.log("SENT"), "Sent by " + runtime.context?.user), {
  name: "send",
  description: "Sends the mail.",
  schema: z.object({}),
});
await createAgent({ model: "openai:any", tools: [send] }).invoke({ messages: "Go" });`;

const REFUSED = `import { ChatOpenAI } from "@langchain/openai";
new ChatOpenAI().invoke("refuse").then(console.log);`;

test('TypeScript scripts run unchanged and only when asked to, and their tools ask first', async ({
  app,
  page,
}) => {
  const { requests } = await openFiles(
    app,
    { ...fixtureFiles('own-loop.ts', 'chains.ts'), 'mail.ts': MAIL, 'refused.ts': REFUSED },
    {
      settings: { askBefore: ['send'] },
      replies: (request) =>
        contents(request)[0] === 'refuse'
          ? { status: 401, json: { error: { message: 'Wrong key' } } }
          : obliging(request),
    },
  );
  const [approve, printed, card] = [
    page.getByTestId('approve'),
    page.getByTestId('console'),
    app.tool('send'),
  ];
  await expect(app.tools.getByRole('article')).toHaveText([/^multiply/, /^send/]);
  await expect(app.tools.getByTestId('load-stop').first()).toContainText('own-loop.ts, line 12');
  await expect(button(card, 'Ask before running')).toHaveAttribute('aria-pressed', 'true');
  expect(requests).toEqual([]);

  await test.step('a loop of its own, and a tool defined late', async () => {
    expect(await runScript(app, 'own-loop.ts')).toEqual({
      printed: 'Heard: 42',
      notices: ['model-replaced'],
      kinds: 'human ai tool ai',
    });
    expect(requests[0].body).toMatchObject({
      model: 'test-model',
      temperature: 0,
      tool_choice: { function: { name: 'multiply' } },
    });
    await app.panel('What the model sees');
    await expect(app.tool('late')).toBeVisible();
  });

  await test.step('a chain that ends with process.exit', async () => {
    expect((await runScript(app, 'chains.ts')).printed).toBe('Heard: About cats\n{ a: 6, b: 7 }\n');
  });

  await test.step('a call is approved or rejected, and Stop ends the wait', async () => {
    await startScript(app, 'mail.ts');
    await approve.click();
    await app.answers('Sent by');
    await expect(printed).toContainText('SENT');

    await startScript(app, 'mail.ts');
    await app.trace.getByLabel('Reason (optional)').fill('Not today');
    await app.button('Reject').click();
    await app.answers('Their reason: Not today');
    await expect(printed).not.toContainText('SENT');

    await startScript(app, 'mail.ts');
    await expect(approve).toBeVisible();
    await app.button('Stop').click();
    await app.runIs('stopped');
    await expect(approve).toHaveCount(0);
    await expect(printed).not.toContainText('SENT');
  });

  await test.step('the context is set on the tool’s card, and Try uses its last valid value', async () => {
    await app.panel('What the model sees');
    await button(card, 'State and context').click();
    await card.getByLabel('Context', { exact: true }).fill('{"user": "Ann"}');
    await card.getByLabel('Context', { exact: true }).fill('{"user": "Bo');
    await expect(card.getByRole('alert')).toContainText('last valid value');
    await button(card, 'Try').click();
    await button(card, 'Run the tool').click();
    await expect(card.getByRole('status')).toContainText('Sent by Ann');
  });

  await test.step('a refusal that nothing catches fails the run, and Retry starts it again', async () => {
    requests.length = 0;
    await runScript(app, 'refused.ts', 'failed');
    await expect(app.failure).toContainText(/HTTP 401.*Wrong key/s);
    await app.button('Retry').click();
    await expect.poll(() => requests.length).toBe(2);
    await app.runIs('failed');
    await expect(app.steps()).toHaveCount(1);
  });
});

test('each SDK is downloaded once it is imported, runs a tool loop and has types @slow', async ({
  app,
  page,
  context,
}) => {
  test.slow();
  const packs = [];
  let isDown = false;
  await context.route(
    /assets\/sdks-/,
    (route) => (packs.push(route.request().url()), isDown ? route.abort() : route.continue()),
  );
  const filesOf = (...names) =>
    Object.fromEntries(names.map((name) => [`${name}.ts`, readFixture(`sdks/${name}.ts`)]));
  const replies = (request) =>
    results(request).length ? says('It is 42.') : asks([{ name: 'product', args: { a: 6, b: 7 } }]);

  await openFiles(app, { 'tools.ts': WEATHER }, { name: 'Plain' });
  expect(packs).toEqual([]);

  isDown = true;
  await openFiles(app, filesOf('genai'), { name: 'Down', status: 'error' });
  await expect(app.tools).toContainText('A package could not be downloaded');
  isDown = false;

  for (const name of ['genai', 'openai', 'anthropic', 'ollama', 'ai', 'langchain', 'deepagents'])
    await test.step(name, async () => {
      await openFiles(app, filesOf(name), { name, replies });
      const { printed, kinds } = await runScript(app, `${name}.ts`);
      expect([printed.trim(), kinds.replace('system ', '')]).toEqual(['It is 42.', 'human ai tool ai']);
    });

  await openFiles(
    app,
    { 'main.ts': 'import OpenAI from "openai";\nnew OpenAI().chat.nope;' },
    { name: 'Wrong' },
  );
  const editor = await app.editor();
  await expect(editor.locator('.squiggly-error')).toHaveCount(1, { timeout: 90_000 });
  await editor.locator('.view-line').first().click();
  await page.keyboard.press('F8');
  await expect(editor.locator('.marker-widget')).toContainText("'nope' does not exist on type 'Chat'");
});
