import { expect, test } from 'vitest';
import { hasGraphicsCard } from '../../../../src/features/local-model/worker/hardware';

test.each([
  [{ info: { vendor: 'nvidia', architecture: 'ampere' } }, true],
  [{ info: { vendor: 'google', isFallbackAdapter: true } }, false],
  [{ info: { vendor: 'google', architecture: 'swiftshader' } }, false],
  [{ info: { description: 'llvmpipe (LLVM 15)' } }, false],
  [null, false],
])('the adapter %j is used: %s', async (adapter, isUsed) => {
  expect(await hasGraphicsCard({ requestAdapter: async () => adapter })).toBe(isUsed);
});
