import { says } from '../support/endpoint';
import { expect } from './app';
import { storedWorkspaces, test } from './sharing';

const CONFIG = 'toolglass.config.json';

test('a config presets the class, holds nothing up, and gives way to the student’s choices', async ({
  app,
  page,
  school,
}) => {
  const { baseUrl } = await app.serve([says('你好。')]);
  const config = { language: 'zh', endpoint: { baseUrl, model: 'qwen3' }, workspace: 'week-1.json' };
  const text = `\uFEFF${JSON.stringify(config, null, 2).replaceAll('\n', '\r\n')}`;
  let answer;
  const slow = new Promise((resolve) => (answer = resolve));
  school.files[CONFIG] = () => slow;
  school.files['week-1.json'] = JSON.stringify({ format: 'toolglass', version: 1, name: '第一周' });

  await page.goto(school.url);
  await app.toolsAre('ready');
  answer(text);
  await expect(app.tools).toHaveAttribute('data-workspace', '第一周');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
  await app.ask('在吗？', '你好。');
  await expect.poll(() => storedWorkspaces(page)).toEqual(['第一周']);

  await app.button('EN：切换到英文').click();
  await page.goto(`${school.url}#/example/weather`);
  await expect(app.tools).toHaveAttribute('data-workspace', 'Weather');
  await app.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await expect((await app.connection()).getByRole('button', { name: /qwen3/ })).toBeVisible();
});

test('a bad config names its fault and the site still works', async ({ app, page, school }) => {
  const alert = page.getByRole('alert');
  school.files[CONFIG] = '{ "language": "zh", "apiKey": "sk-0123456789abcdefghij" }';
  await page.goto(school.url);
  await expect(alert).toContainText('holds a key');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('sk-0123');
  await app.toolsAre('ready');

  school.files[CONFIG] = Buffer.from('\uFEFF{ "workspace": "week-2.json" }', 'utf16le');
  await page.reload();
  await expect(alert).toContainText('week-2.json: Not found');
  await app.toolsAre('ready');

  school.files[CONFIG] = '<!doctype html><title>Every path is index.html here</title>';
  await app.reload();
  await app.button('Send').click();
  await app.answers('Oslo');
  await expect(alert).toHaveCount(0);
});
