// A format that is shaped like Gemini's and like neither of ours needs only its entry in the registry.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { keyVariablesOf } from '../../src/playground/connection/key-variables';
import { curlCommand } from '../../src/playground/inspector/curl';
import { sentDefinition } from '../../src/kernel/agent';
import { conversationSchema, currentPath } from '../../src/kernel/conversation';
import { tokensByTurn } from '../../src/kernel/cost';
import { emptyReply } from '../../src/kernel/model';
import { requestsOn } from '../../src/kernel/stored-request';
import { endpointModel } from '../../src/wire/endpoint-model';
import { FORMATS } from '../../src/wire/formats';
import { Chat, ping } from '../support/agent';
import { newTransport } from '../support/transport';

function partsOf({ role, content, name, calls = [] }) {
  if (role === 'tool') return [{ functionResponse: { name, response: { content } } }];
  return calls.length ? calls.map(({ name }) => ({ functionCall: { name } })) : [{ text: content }];
}

async function readReply(response) {
  const raw = await response.text();
  const { text = '', functionCall } = JSON.parse(raw);
  const calls = functionCall ? [{ id: '', arguments: '{}', ...functionCall }] : [];
  return { raw, reply: { ...emptyReply(), content: text, calls } };
}

const geminiLike = {
  id: 'gemini-like',
  name: 'Gemini-like',
  route: (model, stream) =>
    `/models/${model}:${stream ? 'streamGenerateContent?alt=sse' : 'generateContent'}`,
  keyHeader: 'x-goog-api-key',
  headers: { 'x-edition': '1' },
  historyField: 'contents',
  essentialFields: ['contents'],
  optionFields: new Map(),
  outline: ({ url }) => ({ toolsField: 'declarations', streams: url.includes(':stream'), stops: false }),
  carries: () => false,
  encodeRequest: ({ messages, tools, temperature }) => ({
    contents: messages.map((message) => ({
      role: message.role === 'assistant' ? 'model' : 'user',
      parts: partsOf(message),
    })),
    declarations: tools,
    generationConfig: { temperature },
  }),
  loadReader: async () => ({ readReply }),
  edits: {},
  clients: {},
};

beforeAll(() => void FORMATS.push(geminiLike));
afterAll(() => void FORMATS.pop());

/** The model calls `ping` so many times, and then answers. */
async function run(turns, api = geminiLike.id) {
  const requests = [];
  const transport = newTransport(async (url, { headers, body }) => {
    requests.push({ url, body, headers: Object.fromEntries(headers) });
    return Response.json(requests.length > turns ? { text: 'Done.' } : { functionCall: { name: 'ping' } });
  });
  const endpoint = { baseUrl: 'http://127.0.0.1/v1beta', model: 'm', api };
  const chat = new Chat(endpointModel(endpoint, { key: 'k', headers: [] }, transport), { maxTurns: 99 });
  return Object.assign(await chat.ask(), { requests });
}

test('its requests have its URL and headers, and are rebuilt byte for byte from a file', async () => {
  const chat = await run(3);
  Object.assign(chat.agent.settings, { stream: false, temperature: 1, memory: 0 });
  await chat.ask();
  const { requests } = chat;
  expect([requests[0].url, requests[4].url]).toEqual([
    'http://127.0.0.1/v1beta/models/m:streamGenerateContent?alt=sse',
    'http://127.0.0.1/v1beta/models/m:generateContent',
  ]);
  expect(requests[0].headers).toEqual({
    'content-type': 'application/json',
    'x-edition': '1',
    'x-goog-api-key': 'k',
  });

  const stored = conversationSchema.parse(JSON.parse(JSON.stringify(chat.conversation)));
  const rebuilt = [...requestsOn(currentPath(stored)).values()];
  expect(rebuilt.map(({ url, body }) => [url, JSON.stringify(body)])).toEqual(
    requests.map(({ url, body }) => [url, body]),
  );
  const curl = curlCommand(
    rebuilt[0],
    keyVariablesOf({ url: rebuilt[0].url, hasKey: true, headerNames: [] }),
  );
  expect(curl).toMatch(/-H 'x-edition: 1'[^]*-H "x-goog-api-key: \$LLM_API_KEY"/);
});

test('a run twice as long takes about twice the space', async () => {
  const size = async (turns) => JSON.stringify((await run(turns)).conversation).length;
  expect((await size(60)) / (await size(30))).toBeLessThan(2.05);
});

test('the kernel finds its tools and its history', async () => {
  const chat = await run(1);
  expect(sentDefinition(ping, chat.agent)).toEqual(ping.spec);
  const [first, second] = tokensByTurn(chat.path);
  expect(Math.min(first.tools, first.fresh)).toBeGreaterThan(0);
  expect(second).toMatchObject({ tools: first.tools, history: first.fresh });
});

test('an API that is not in the registry is sent nothing', async () => {
  const { last, requests } = await run(0, 'later');
  expect([last.failure, requests]).toEqual([
    { code: 'wrong-field', subject: 'endpoint.api', detail: 'later' },
    [],
  ]);
});
