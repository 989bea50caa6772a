import { defineConfig } from 'vitest/config';
import base from '../../vite.config.ts';

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    projects: undefined,
    include: ['test/model/*.check.ts'],
    // The model uses every core.
    fileParallelism: false,
    testTimeout: 7_200_000,
  },
});
