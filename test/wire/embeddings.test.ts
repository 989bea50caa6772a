import { GoogleGenAI } from '@google/genai';
import OpenAI from 'openai';
import { expect, test } from 'vitest';
import { readModelCall } from '../../src/kernel/script/model-routes';
import { answerEmbeddings } from '../../src/wire/embeddings';
import { endpointModel } from '../../src/wire/endpoint-model';
import { newTransport } from '../support/transport';

const KEY = 'sk-test-7f3a9c41d2e86b05';
const HOST = 'http://127.0.0.1:9';
const GEMINI = { baseUrl: `${HOST}/v1beta`, api: 'gemini' };
const { signal } = new AbortController();
const vectorOf = (text) => [text.length, -0.5];
const refuses = (status, message, headers?) => () =>
  Response.json({ error: { message } }, { status, headers });

/** OpenAI's entries come in reverse, and as numbers whatever was asked. */
const embeds = ({ input, requests }) =>
  Response.json(
    requests
      ? { embeddings: requests.map(({ content }) => ({ values: vectorOf(content.parts[0].text) })) }
      : {
          data: [input]
            .flat()
            .map((text, index) => ({ index, embedding: vectorOf(text) }))
            .reverse(),
        },
  );

function connect(endpoint = {}, respond = embeds) {
  const sent = [];
  const transport = newTransport(async (url, { body }) => {
    sent.push({ url, body: JSON.parse(body) });
    return respond(JSON.parse(body));
  });
  const { line } = endpointModel(
    { baseUrl: `${HOST}/v1`, model: 'chat', ...endpoint },
    { key: KEY, headers: [] },
    transport,
  );
  const answer = (url, body) => answerEmbeddings(readModelCall(String(url), body), line, signal);
  return {
    sent,
    fetch: async (url, { body }) => (await answer(url, body)).response,
    async post(path, body) {
      const { response, notices } = await answer(HOST + path, JSON.stringify({ model: 'e', ...body }));
      return { status: response.status, headers: response.headers, body: await response.json(), notices };
    },
  };
}

test('OpenAI’s SDK has its body sent as written, and gets the base64 that it asked for', async () => {
  const { fetch, sent } = connect();
  const { data } = await new OpenAI({ apiKey: 'k', baseURL: HOST, fetch }).embeddings.create({
    model: 'e',
    input: 'abc',
    user: 'u',
  });
  expect([...data[0].embedding]).toEqual([3, -0.5]);
  expect(sent).toEqual([
    {
      url: `${HOST}/v1/embeddings`,
      body: { model: 'e', input: 'abc', user: 'u', encoding_format: 'base64' },
    },
  ]);
});

test('OpenAI’s SDK is served by Gemini, a hundred texts at a time, with the connection’s embedding model', async () => {
  const { fetch, sent } = connect({ ...GEMINI, embeddingModel: 'g' });
  const input = Array.from({ length: 101 }, (_, length) => 'a'.repeat(length));
  const { data } = await new OpenAI({ apiKey: 'k', baseURL: HOST, fetch }).embeddings.create({
    model: 'e',
    input,
    dimensions: 2,
  });
  expect(data.map(({ embedding }) => [...embedding])).toEqual(input.map(vectorOf));
  expect(sent[1]).toEqual({
    url: `${HOST}/v1beta/models/g:batchEmbedContents`,
    body: {
      requests: [{ model: 'models/g', content: { parts: [{ text: input[100] }] }, outputDimensionality: 2 }],
    },
  });
});

test.each([{}, GEMINI])('Gemini’s SDK is served by %j', async (endpoint) => {
  const { fetch, sent } = connect({ ...endpoint, embeddingModel: 'mine' });
  const ai = new GoogleGenAI({ apiKey: 'k', httpOptions: { baseUrl: HOST, fetch } });
  const { embeddings } = await ai.models.embedContent({ model: 'theirs', contents: ['a', 'bc'] });
  expect(embeddings.map(({ values }) => values)).toEqual(['a', 'bc'].map(vectorOf));
  expect(JSON.stringify(sent)).not.toContain('theirs');
});

test.each([
  [
    '/api/embed',
    { input: ['a', 'bc'], options: { num_ctx: 9, top_k: null } },
    { model: 'e', embeddings: ['a', 'bc'].map(vectorOf) },
    [],
  ],
  ['/api/embeddings', { prompt: 'abc' }, { embedding: vectorOf('abc') }, []],
  [
    '/v1beta/models/e:embedContent',
    { content: { parts: [{ text: 'a' }] }, task_type: 'CLUSTERING' },
    { embedding: { values: vectorOf('a') } },
    ['taskType'],
  ],
])('%s is translated', async (path, body, expected, lost) => {
  const answer = await connect().post(path, body);
  expect([answer.body, answer.notices.map(({ subject }) => subject)]).toEqual([expected, lost]);
});

test.each([
  ['embeddings-absent', { baseUrl: '' }, embeds, 0],
  ['embeddings-absent', { baseUrl: 'https://api.deepseek.com' }, embeds, 0],
  ['embeddings-absent', { api: 'anthropic' }, embeds, 0],
  ['embeddings-absent', {}, refuses(404, 'Not Found'), 1],
  ['embeddings-absent', {}, refuses(501, 'This server does not support embeddings'), 1],
  ['embeddings-absent', {}, () => new Response('<html>Welcome</html>'), 1],
  ['embedding-model-unknown', {}, refuses(404, 'The model `e` does not exist'), 1],
  ['embedding-model-unknown', GEMINI, refuses(404, 'models/e is not found for API version v1beta'), 1],
])('%s is a 400 that says what to do (%#)', async (notice, endpoint, respond, requests) => {
  const { post, sent } = connect(endpoint, respond);
  const { status, body, notices } = await post('/api/embed', { input: 'a' });
  expect([status, notices.map((each) => each.notice), sent.length]).toEqual([400, [notice], requests]);
  expect(body.error).toMatch(/Connect a server|under Advanced/);
});

test.each([
  ['token ids', GEMINI, embeds, '/embeddings', { input: [[1, 2]] }],
  ['not the name of a Gemini model', GEMINI, embeds, '/embeddings', { model: '../files', input: 'a' }],
  [
    '0 embeddings for 1 texts',
    {},
    () => Response.json({ data: [{ embedding: 'AAAA' }] }),
    '/api/embed',
    { input: 'a' },
  ],
])('a refusal names %s', async (words, endpoint, respond, path, request) => {
  const { status, body } = await connect(endpoint, respond).post(path, request);
  expect([status, JSON.stringify(body)]).toEqual([400, expect.stringContaining(words)]);
});

test.each([
  [429, refuses(429, `Slow down, ${KEY}`, { 'retry-after': '3', 'x-key': KEY })],
  [400, refuses(404, `No route for ${KEY}`)],
  [200, () => Response.json({ data: [{ embedding: [1] }], [KEY]: KEY })],
  [502, () => Promise.reject(new Error(KEY))],
])('an echoed key is masked in a %i', async (status, respond) => {
  for (const path of ['/embeddings', '/api/embed']) {
    const answer = await connect({}, respond).post(path, { input: 'a' });
    expect([answer.status, answer.headers.get('retry-after')]).toEqual([status, status === 429 ? '3' : null]);
    expect(JSON.stringify([answer, [...answer.headers]])).not.toContain(KEY.slice(-12));
  }
});
