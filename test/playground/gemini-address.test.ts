import { expect, test } from 'vitest';
import { parseBaseUrl } from '../../src/kernel/endpoint';
import { changesForAddress } from '../../src/playground/connection/address';

const OWN = 'https://generativelanguage.googleapis.com/v1beta';
const CHAT = `${OWN}/openai`;

test.each([
  [{ baseUrl: '' }, OWN, 'gemini'],
  [{ baseUrl: '' }, `${CHAT}/`, undefined],
  [{ baseUrl: OWN, api: 'gemini' }, CHAT, undefined],
  [{ baseUrl: CHAT }, OWN, 'gemini'],
  [{ baseUrl: CHAT }, CHAT, undefined],
  [{ baseUrl: OWN }, OWN, undefined],
])('from %j, the address %s speaks %s', (before, pasted, api) => {
  expect(changesForAddress({ model: 'm', ...before }, parseBaseUrl(pasted)).api).toBe(api);
});
