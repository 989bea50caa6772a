import { expect, test } from 'vitest';
import { cleanKey, parseBaseUrl, routeUrl } from '../../src/kernel/endpoint';

test.each([
  ' https://a.example/v1/ ',
  'a.example/v1',
  'HTTPS://A.example//v1/chat/completions/',
  'https://a.example/v1/responses#top',
  'POST https://a.example/v1/models',
  'base_url="https://a.example/v1",',
  "baseURL: 'https://a.example/v1'",
  'export OPENAI_API_BASE=https://a.example/v1',
  'https：//a.example/v1\u200b',
  '<https://a.example/v1>',
])('%j is a base URL', (pasted) => {
  expect(parseBaseUrl(pasted)).toMatchObject({ baseUrl: 'https://a.example/v1', key: undefined });
});

test.each([
  ['/chat/completions', { api: 'chat' }],
  ['/responses', { api: 'responses' }],
  ['/messages', { api: 'anthropic' }],
  ['/models/g-3.5:generateContent?key=k', { api: 'gemini', model: 'g-3.5', key: 'k' }],
  ['/models/g-3.5:streamGenerateContent?alt=sse', { api: 'gemini', model: 'g-3.5' }],
  ['/models', {}],
])('the route %s is read and taken off', (route, shown) => {
  expect(parseBaseUrl(`https://a.example/v1${route}`)).toEqual({ baseUrl: 'https://a.example/v1', ...shown });
});

test.each([
  ['localhost:9/v1', 'http://localhost:9/v1'],
  ['192.168.1.5:9', 'http://192.168.1.5:9'],
  ['box.local/v1', 'http://box.local/v1'],
  ['localhost.a.example', 'https://localhost.a.example'],
  ['10.a.example', 'https://10.a.example'],
  ['box.local.a.example', 'https://box.local.a.example'],
  ['monkey:9/v1', 'https://monkey:9/v1'],
  ['two words', undefined],
  ['ftp://a.example', undefined],
  ['', undefined],
])('%j stands for %s', (pasted, baseUrl) => {
  expect(parseBaseUrl(pasted)?.baseUrl).toBe(baseUrl);
});

test('a key comes out of the address, and the rest of the query stays behind the route', () => {
  const { baseUrl, key } = parseBaseUrl('https://a.example/d/chat/completions?api-version=1&api-key=abc');
  expect([routeUrl(baseUrl, '/models'), key]).toEqual(['https://a.example/d/models?api-version=1', 'abc']);
  expect(parseBaseUrl('https://me:abc@a.example')).toEqual({ baseUrl: 'https://a.example', key: 'abc' });
});

test.each([
  ' sk-abc\n',
  '"sk-abc"',
  '“sk-abc”',
  'Bearer sk-abc',
  'Authorization: Bearer sk-abc',
  "export MY_API_KEY='sk-abc';",
  '"apiKey": "sk-abc",',
  'sk-\u200ba\nbc',
  'ｓｋ-abc',
])('%j is a key', (pasted) => {
  expect(cleanKey(pasted)).toBe('sk-abc');
});
