import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { isFirefox } from '../firefox/gaps';
import { LAN_HOST } from '../support/find-browser';
import { fakeGguf } from '../support/model-host';
import { writeNextBuild } from '../support/next-build';
import { DIST, startSite } from '../support/site';
import { App, button, expect, test as base } from './app';

const test = base.extend<{ site: Awaited<ReturnType<typeof startSite>> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await startSite();
    await use(site);
    site.close();
  },
});
test.use({ serviceWorkers: 'allow' });
// Each stores the whole site more than once.
test.slow();

const isStored = (page: Page) =>
  expect(page.locator('html')).toHaveAttribute('data-offline', 'ready', { timeout: 60_000 });
const notice = (page: Page) => page.getByRole('complementary', { name: /new version/ });
const returnToTab = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
const isNextBuild = (page: Page) =>
  expect(page.locator('script[type=module]')).toHaveAttribute('src', /_next\.js$/);

const storedUrls = (page: Page) =>
  page.evaluate(async () => {
    const requests = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return requests.flat().map(({ url }) => url);
  });

async function goOffline(page: Page, site) {
  // Firefox is tested with its cache off.
  if (!isFirefox(page.context()))
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  site.setDown(true);
}

async function offlineItem(app: App, name: string) {
  const dialog = app.page.getByRole('dialog', { name: 'Prepare for offline' });
  if (!(await dialog.isVisible())) await app.menu('Prepare for offline');
  return dialog.getByRole('listitem', { name, exact: true });
}

test('two copies, one inside the other, each work offline with their own config file @slow', async ({
  app,
  page,
  site,
}, testInfo) => {
  const folder = testInfo.outputPath('site');
  const configFile = join(folder, 'toolglass.config.json');
  const readConfig = () =>
    page.evaluate(() =>
      fetch('toolglass.config.json').then((reply) => (reply.ok ? reply.text() : reply.status)),
    );
  cpSync(DIST, folder, { recursive: true });
  writeNextBuild(join(folder, 'inner'));
  writeFileSync(configFile, '{}');
  site.deploy(folder);

  await page.goto(site.url);
  await isStored(page);
  if (!isFirefox(page.context())) {
    const devtools = await page.context().newCDPSession(page);
    expect((await devtools.send('Page.getAppManifest')).manifest).toMatchObject({
      name: 'Toolglass',
      startUrl: site.url,
    });
  }
  const storedExtras = async () =>
    (await storedUrls(page)).filter((url) => /assets\/(?!npm-).*\.(wasm|bin)$/.test(url));
  expect(await storedExtras()).toEqual([]);
  const pythonFile = `${site.url}assets/${readdirSync(join(DIST, 'assets')).find((name) => name.startsWith('python-engine'))}`;
  await page.evaluate(async (url) => void (await (await fetch(url)).blob()), pythonFile);
  await expect.poll(storedExtras).toEqual([pythonFile]);

  // Another site of the same account clears every cache of the origin.
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await isStored(page);

  const engine = await offlineItem(app, 'Model engine');
  await expect(engine).toContainText(/\d+ MB/);
  site.setDown(true);
  await button(engine, 'Download').click();
  await expect(engine.getByRole('alert')).toContainText('The download failed');
  site.setDown(false);
  await button(engine, 'Download').click();
  await expect(engine).toContainText('Ready');

  await page.goto(`${site.url}inner/`);
  await isNextBuild(page);
  await isStored(page);
  await goOffline(page, site);
  await app.reload();
  await isNextBuild(page);
  expect(await readConfig()).toBe(404);

  await new App(page, `${site.url}?from=slides`).visit();
  await app.button('Send').click();
  await app.answers('3 °C in Oslo');
  await app.editor();
  expect(await readConfig()).toBe('{}');
  await expect(notice(page)).toBeHidden();

  rmSync(configFile);
  site.deploy(folder);
  site.setDown(false);
  await expect.poll(readConfig).toBe(404);
  site.setDown(true);
  await expect.poll(readConfig).toBe(404);

  // Another project is served from the same local port.
  rmSync(join(folder, 'sw.js'));
  writeFileSync(join(folder, 'index.html'), '<title>Another project</title>');
  site.deploy(folder);
  site.setDown(false);
  await page.reload();
  await expect
    .poll(() => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())))
    .toBe(true);
  await page.reload();
  await expect(page).toHaveTitle('Another project');
});

test(
  'Python works offline after one use and an update, which keeps the edit and the open tab',
  { tag: '@slow' },
  async ({ app, page, site }, testInfo) => {
    const packs = new Set();
    page.on('request', (request) => request.url().includes('python-pack-') && packs.add(request.url()));
    // Python loads before there is a service worker.
    await page.goto(`${site.url}#/example/weather-script`);
    await isStored(page);
    await expect(await offlineItem(app, 'Python')).toContainText('Ready');
    await expect(app.tool('get_weather')).toBeVisible({ timeout: 90_000 });
    await expect
      .poll(async () => new Set((await storedUrls(page)).filter((url) => url.includes('python-pack-'))))
      .toEqual(packs);
    // A model brings its engine with it.
    const engine = await offlineItem(app, 'Model engine');
    await expect(button(engine, 'Download')).toBeVisible();
    await page
      .getByTestId('gguf-file')
      .setInputFiles({ name: 'own.gguf', mimeType: '', buffer: Buffer.from(fakeGguf(1000)) });
    await expect(engine).toContainText('Ready');
    await page.keyboard.press('Escape');

    site.deploy(writeNextBuild(testInfo.outputPath('next')));
    await returnToTab(page);
    await expect(notice(page)).toBeVisible({ timeout: 60_000 });
    await goOffline(page, site);
    await expect(await app.panel('Agent')).toContainText('System prompt');

    await app.question.fill('Typed just before the reload');
    await app.button('Save and reload').click();
    await isNextBuild(page);
    await expect(app.question).toHaveValue('Typed just before the reload');
    await expect(app.tool('get_weather')).toBeVisible({ timeout: 90_000 });
    await expect(await offlineItem(app, 'Granite’s engine')).toContainText('Ready');
    await page.keyboard.press('Escape');
    await expect(await offlineItem(app, 'Model engine')).toContainText('Ready');
    await expect(notice(page)).toBeHidden();
    await expect
      .poll(async () => (await storedUrls(page)).filter((url) => /assets\/(?!.*_next\.)/.test(url)))
      .toEqual([]);
  },
);

test(
  'on plain http a run, copying and an update work without a service worker',
  { tag: '@slow' },
  async ({ app, page, site }, testInfo) => {
    await new App(page, site.url.replace('127.0.0.1', LAN_HOST)).visit();
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await app.button('Send').click();
    await app.answers('3 °C in Oslo');

    await app
      .button(/^Inspect/)
      .first()
      .click();
    await button(app.inspector, 'Copy').click();
    await expect(button(app.inspector, 'Copied')).toBeFocused();
    await app.question.press('ControlOrMeta+v');
    await expect(app.question).toHaveValue(/Oslo/);
    const pasted = await app.question.inputValue();
    await button(app.inspector, 'Close').click();

    await app.menu('Prepare for offline');
    await expect(page.getByRole('dialog')).toContainText('only over https');
    await page.keyboard.press('Escape');

    site.deploy(writeNextBuild(testInfo.outputPath('next')));
    await expect(await app.panel('Agent')).toContainText('could not be loaded');
    await button(notice(page), 'Save and reload').click();
    await isNextBuild(page);
    await app.answers('3 °C in Oslo');
    await expect(app.question).toHaveValue(pasted);
  },
);
