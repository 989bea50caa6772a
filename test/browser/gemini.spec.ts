import { button, expect, test } from './app';

const reply = (part) => ({
  candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }],
});

test(
  'a pasted Gemini URL makes a connection, with its own embedding model',
  { tag: '@slow' },
  async ({ app, page }) => {
    const { origin } = await app.serve();
    const replies = [
      reply({ functionCall: { name: 'echo', args: { word: 'hello' } } }),
      reply({ text: 'From Gemini.' }),
    ];
    const keys = [];
    await page.route(`${origin}/v1beta/models/g:streamGenerateContent?alt=sse`, (route) => {
      keys.push(route.request().headers()['x-goog-api-key']);
      const body = `data: ${JSON.stringify(replies.shift())}\n\n`;
      return route.fulfill({ body, headers: { 'access-control-allow-origin': '*' } });
    });

    await app.visit();
    const dialog = await app.connection();
    await button(dialog, 'Add a connection').click();
    await dialog.getByLabel('Base URL').fill(`${origin}/v1beta/models/g:generateContent?key=AIza-test-key`);
    await dialog.getByLabel('Base URL').press('Tab');
    await dialog.getByText('Advanced').click();
    await dialog.getByLabel('Embedding model').fill('my-embedder');
    await button(dialog, 'Test connection').click();
    await expect.poll(() => keys).toHaveLength(1);
    await button(dialog, 'Done').click();
    await app.ask('Who are you?', 'From Gemini.');
    expect(keys).toEqual(['AIza-test-key', 'AIza-test-key']);

    await page.reload();
    await (await app.connection()).getByText('Advanced').click();
    await expect(dialog.getByLabel('Embedding model')).toHaveValue('my-embedder');
  },
);
