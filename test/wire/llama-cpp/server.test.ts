import { expect, onTestFinished, test } from 'vitest';
import { llamaCppModel } from '../../../src/wire/llama-cpp';
import { isLlamaCpp } from '../../../src/wire/llama-cpp/recognise';
import { NO_SECRETS } from '../../../src/wire/secrets';
import { startLlamaServer } from '../../support/llama-server';

const { signal } = new AbortController();
const secrets = { key: 'key-of-the-class-1234', headers: [{ name: 'X-Team', value: 'blue' }] };

async function start() {
  const server = await startLlamaServer({ replies: () => ({ '[CALL]go': 3, 'Hello.': 1 }) });
  onTestFinished(server.close);
  return { server, model: llamaCppModel(server.endpoint, secrets, { fetch }) };
}

test('its routes are beside /v1, and get the key, the headers and the model’s name', async () => {
  const { server, model } = await start();
  expect(await model.prompt({ messages: [{ role: 'user', content: 'Hi' }] }, signal)).toBe(
    '<user>Hi<end><assistant>',
  );
  expect(server.requests).toMatchObject([
    {
      url: '/apply-template',
      headers: { authorization: `Bearer ${secrets.key}`, 'x-team': 'blue' },
      body: { model: 'toy' },
    },
  ]);
});

test('a control token counts, although it is listed with no text', async () => {
  const { model } = await start();
  expect(await model.chances('Hi', ['[CALL]go'], signal)).toEqual([expect.closeTo(0.75)]);
});

test('a refusal gives the server’s reason without the key', async () => {
  const { server, model } = await start();
  server.before = () => `Invalid key ${secrets.key}`;
  const { message } = await model.tokens('Hi', signal).catch((error) => error);
  expect(message).toContain('/tokenize: HTTP 400 Invalid key');
  expect(message).not.toContain(secrets.key);
});

test('a token that holds part of a character keeps its bytes, and another kind of reply is refused', async () => {
  const fetch = async () =>
    Response.json({
      tokens: [
        { id: 1, piece: 'é' },
        { id: 2, piece: [233, 188] },
      ],
    });
  const model = llamaCppModel({ baseUrl: 'http://127.0.0.1/v1', model: '' }, NO_SECRETS, { fetch });
  expect(await model.tokens('', signal)).toEqual([
    { id: 1, bytes: [195, 169] },
    { id: 2, bytes: [233, 188] },
  ]);
  await expect(model.chances('Hi', ['a'], signal)).rejects.toThrow('not that of a recent llama.cpp');
});

const OURS = '{"system_fingerprint":"b6500-3c585b3"}';
const OTHER = '{"system_fingerprint":"fp_ollama"}';

test.each([
  ['http://localhost:8080/v1', [], true],
  ['http://localhost:8080/v1', [OTHER], false],
  ['http://lab.test/v1', [], false],
  ['http://lab.test/v1', [OTHER, OURS], true],
  ['http://lab.test/v1', [OURS, OTHER], false],
  ['https://openrouter.ai/api/v1', [OURS], false],
  ['', [], false],
])('%s, having answered %j, is llama.cpp: %s', (baseUrl, replies, expected) => {
  const reply = (raw, base = baseUrl) => ({
    kind: 'ai',
    traffic: { raw, request: { url: `${base}/chat/completions` } },
  });
  const steps = [...replies.map((raw) => reply(raw)), reply(OURS, 'http://elsewhere.test/v1')];
  expect(isLlamaCpp({ baseUrl, model: 'm' }, steps)).toBe(expected);
});
