import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

export default defineConfig({
  ...base,
  testDir: '.',
  testMatch: '*.spec.ts',
  // The model uses every core.
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 150_000 },
});
