import { defineConfig } from '@playwright/test';

export default defineConfig({ workers: 1, reporter: 'list', timeout: 300_000, expect: { timeout: 90_000 } });
