import { defineConfig } from 'vitest/config';
import site from '../../vite.config.ts';

export default defineConfig({
  ...site,
  test: {
    ...site.test,
    projects: undefined,
    include: ['test/record/*.record.ts'],
    reporters: 'verbose',
    testTimeout: 3_600_000,
  },
});
