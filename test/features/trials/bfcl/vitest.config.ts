import { defineConfig } from 'vitest/config';
import base from '../../../../vite.config.ts';

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    projects: undefined,
    include: ['test/features/trials/bfcl/*.check.ts'],
    testTimeout: 300_000,
  },
});
