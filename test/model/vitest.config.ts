import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/model/*.check.ts'],
    setupFiles: 'src/kernel/raw-json-polyfill.ts',
    // The model uses every core.
    fileParallelism: false,
    testTimeout: 7_200_000,
    hookTimeout: 300_000,
  },
});
