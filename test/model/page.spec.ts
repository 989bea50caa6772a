import { button, expect } from '../browser/app';
import { engineFrame, getModel, modelIsReady, oddsBar, test } from './page';

const WITH_SCHEMA = `import OpenAI from "openai";
const schema = { type: "object", properties: { zebra: { type: "boolean" } }, required: ["zebra"], additionalProperties: false };
await new OpenAI().chat.completions.create({
  model: "any",
  messages: [{ role: "user", content: "Hi" }],
  response_format: { type: "json_schema", json_schema: { name: "answer", schema } },
});`;

test('one press gets the real model, which calls the tool and answers from its results', async ({
  app,
  page,
  context,
}) => {
  const chance = (choice: string) => async () => Number(await oddsBar(app, choice).getAttribute('data-p'));
  const lastReply = async () =>
    JSON.parse(await app.export())
      .conversations.at(-1)
      .steps.findLast(({ kind }) => kind === 'ai');

  await test.step('the first example, with threads on the first visit', async () => {
    await getModel(app);
    expect(await engineFrame(app).evaluate(() => crossOriginIsolated)).toBe(true);
    await expect.poll(chance('get_weather')).toBeGreaterThan(0.9);

    await page.getByTestId('send').click();
    await app.runIs('done');
    await expect(app.trace).toContainText('21 °C in Beijing');
    await expect(app.trace).toContainText('3 °C in Oslo');
    await expect(app.answer).toContainText(/Beijing.*21.*Oslo.*3/s);
    const { source, usage } = await lastReply();
    expect(source).toBe('local');
    expect(usage.cached).toBeGreaterThan(usage.input * 0.7);
  });

  await test.step('the odds follow the question', async () => {
    await app.button('New conversation').click();
    await app.question.fill('Thank you!');
    await expect.poll(chance('')).toBeGreaterThan(0.5);
  });

  await test.step('Stop ends a reply, and a prompt past the context is refused with nothing lost', async () => {
    await app.send('A green hill. '.repeat(800));
    await app.button(/^Stop/).click();
    await app.runIs('stopped');
    await app.button('New conversation').click();
    await app.send('A grey sea. '.repeat(1500));
    await expect(app.failure).toContainText('longer than this model can read');
    await expect(app.trace).toContainText('A grey sea.');
  });

  await test.step('after a reload with no network, it still answers', async () => {
    await app.menu('Prepare for offline');
    await expect(page.getByRole('listitem', { name: 'Granite’s engine' })).toContainText('Ready');
    await context.setOffline(true);
    await app.reload();
    await modelIsReady(app);
    await app.button('New conversation').click();
    await app.ask('How warm is it in Oslo?', '3');
    await expect(app.trace).toContainText('3 °C in Oslo');
    await context.setOffline(false);
  });

  await test.step('a script that demands a schema gets it, from llama.cpp on the same file', async () => {
    const files = [{ name: 'main.ts', source: WITH_SCHEMA }];
    const localModel = 'granite-4.0-350m';
    await app.import({ format: 'toolglass', version: 1, name: 'Schema', files, source: 'local', localModel });
    await expect(app.tools).toHaveAttribute('data-workspace', 'Schema');
    await app.button('Run script').click();
    await app.runIs('done');
    expect(Object.keys(JSON.parse((await lastReply()).text))).toEqual(['zebra']);
  });

  await test.step('deleting the model frees its memory', async () => {
    await button(await app.connection(), 'Delete Granite 4.0 350M').click();
    await expect(page.locator('html')).not.toHaveAttribute('data-model');
    expect(engineFrame(app)).toBeNull();
  });
});

test.describe(() => {
  test.use({ locale: 'zh-CN' });

  test('it answers the Chinese example too', async ({ app, page }) => {
    await getModel(app);
    await page.getByTestId('send').click();
    await app.runIs('done');
    await expect(app.trace).toContainText('奥斯陆 3 °C');
    await expect(app.answer).toContainText(/北京.*21.*奥斯陆.*3/s);
  });
});
