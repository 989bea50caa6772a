import { expect, test } from 'vitest';
import { parseBaseUrl } from '../../src/kernel/endpoint';
import { changesForAddress } from '../../src/playground/connection/address';

const ANTHROPIC = 'https://api.anthropic.com/v1';
const OPENAI = 'https://api.openai.com/v1';
const PROXY = 'http://127.0.0.1:1/v1';

test.each([
  ['a new connection takes its preset’s', ['', undefined], ANTHROPIC, 'anthropic'],
  ['a stored connection keeps its own', [ANTHROPIC, undefined], `${ANTHROPIC}/`, undefined],
  ['a proxy in its place keeps it', [ANTHROPIC, 'anthropic'], PROXY, 'anthropic'],
  ['another preset does not inherit it', [ANTHROPIC, 'anthropic'], OPENAI, undefined],
  ['the user’s choice stands', [PROXY, 'responses'], OPENAI, 'responses'],
  ['a route chooses', ['', undefined], `${PROXY}/messages`, 'anthropic'],
  ['a route outweighs the preset', ['', undefined], `${ANTHROPIC}/chat/completions`, undefined],
])('the API after an address is typed: %s', (_, [baseUrl, api], typed, expected) => {
  expect(changesForAddress({ baseUrl, api, model: 'm' }, parseBaseUrl(typed)).api).toBe(expected);
});
