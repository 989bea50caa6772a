// A browser with room for the model, at a site that carries it.
import { rm } from 'node:fs/promises';
import { App, expect, test as base } from '../browser/app';
import { DIST, startSite } from '../support/site';
import { MODEL_SITE } from './load';

export const test = base.extend({
  siteUrl: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await startSite(DIST, MODEL_SITE);
      await use(site.url);
      site.close();
    },
    { scope: 'worker' },
  ],

  // A profile on disk, because a private window has little room for models.
  async context({ playwright, launchOptions, locale, viewport }, use, testInfo) {
    const profile = testInfo.outputPath('profile');
    const options = { ...launchOptions, locale, viewport, serviceWorkers: 'allow' as const };
    const context = await playwright.chromium.launchPersistentContext(profile, options);
    await use(context);
    await context.close();
    await rm(profile, { recursive: true });
  },
});

export const modelIsReady = ({ page }: App) =>
  expect(page.locator('html')).toHaveAttribute('data-model', 'ready');

export async function getModel(app: App) {
  await app.visit();
  await app.page.getByTestId('real-model').click();
  await modelIsReady(app);
}

export const engineFrame = ({ page }: App) => page.frame({ url: /engine\.html/ });

export const oddsBar = ({ page }: App, choice: string) =>
  page.locator(`[data-testid=odds][data-choice="${choice}"]`);
