import { says } from '../support/endpoint';
import { button, expect, test } from './app';

const KEY = 'sk-test-0123456789abcdef';

test('a key goes to its own endpoint only, and stays in the tab unless remembered', async ({
  app,
  page,
  context,
}) => {
  const first = await app.open(() => says('First.'));
  const keyInNewTab = async () => {
    const tab = await context.newPage();
    await tab.goto(app.url);
    await tab.getByTestId('connection').click();
    await expect(tab.getByLabel('Base URL')).toHaveValue(first.baseUrl);
    return tab
      .getByLabel('API key')
      .inputValue()
      .finally(() => tab.close());
  };
  const dialog = await app.connection();
  await dialog.getByLabel('API key').fill(` Bearer ${KEY} `);
  await expect(dialog.getByLabel('API key')).toHaveAttribute('type', 'password');
  await page.keyboard.press('Escape');
  await app.reload();
  await app.ask('Who?', 'First.');
  expect(first.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
  expect(await keyInNewTab()).toBe('');

  await app.connection();
  await dialog.getByLabel('Remember on this device').check();
  expect(await keyInNewTab()).toBe(KEY);

  const second = await app.serve([says('Second.')]);
  await dialog.getByLabel('Base URL').fill(`${second.baseUrl}/chat/completions`);
  await button(dialog, 'Done').click();
  await app.ask('And now?', 'Second.');
  expect(second.requests[0].headers).not.toHaveProperty('authorization');
  // No connection is left through which the user could have it forgotten.
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(KEY);
});

test('a key that the server quotes reaches neither the trace nor the export', async ({ app, page }) => {
  await app.open(({ headers }) => ({
    status: 401,
    json: { error: { message: `Bad key: ${headers.authorization}` } },
  }));
  await (await app.connection()).getByLabel('API key').fill(KEY);
  await page.keyboard.press('Escape');
  await app.send('Who?');
  await expect(app.failure).toContainText('Bad key');
  await app.button('Raw response').click();
  await expect(app.inspector).toContainText('Bad key');
  await expect(page.locator('body')).not.toContainText(KEY);
  const exported = await app.export();
  expect(exported).toContain('Bad key');
  expect(exported).not.toContain(KEY);
});

test('a key follows neither another path on its host nor another provider', async ({ app }) => {
  const { origin } = await app.open();
  const dialog = await app.connection();
  const [address, key] = [dialog.getByLabel('Base URL'), dialog.getByLabel('API key')];
  await key.fill('sk-first-0123');
  await address.fill(origin);
  await address.blur();
  await expect(key).toHaveValue('sk-first-0123');
  await address.fill(`${origin}/other/v1`);
  await address.blur();
  await expect(key).toHaveValue('');

  // Choosing a preset sends nothing.
  await dialog.getByLabel('Provider').selectOption('azure');
  await key.fill('sk-second-0123');
  await key.blur();
  await dialog.getByLabel('Provider').selectOption('deepseek');
  await expect(key).toHaveValue('');
});
