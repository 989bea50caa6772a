import { expect, test } from 'vitest';
import { endpointModel } from '../../../src/wire/endpoint-model';
import { listModels } from '../../../src/wire/list-models';
import { testConnection } from '../../../src/wire/test-connection';
import { Chat } from '../../support/agent';
import { newTransport } from '../../support/transport';

const ENDPOINT = { baseUrl: 'http://127.0.0.1/v1beta', model: 'models/g', api: 'gemini' };
const SECRETS = { key: 'AIza-test-key-0123456789', headers: [] };
const { signal } = new AbortController();
const chunk = (parts, more = {}) => ({ candidates: [{ content: { role: 'model', parts }, ...more }] });
const last = (parts) => chunk(parts, { finishReason: 'STOP' });
const stream = (...chunks) =>
  new Response(chunks.map((each) => `data: ${JSON.stringify(each)}\r\n\r\n`).join(''));
const refuses = (code, message) => Response.json({ error: { code, message } }, { status: code });
const PING = { functionCall: { name: 'ping', args: {} } };
const QUESTION = { role: 'user', content: 'Hi' };

function connect(...responses) {
  const requests = [];
  const transport = newTransport(async (url, { headers, body }) => {
    requests.push({ url, headers: Object.fromEntries(headers), body: body && JSON.parse(body) });
    return responses.shift();
  });
  const model = endpointModel(ENDPOINT, SECRETS, transport);
  const complete = (messages = [QUESTION], options = {}) =>
    model.complete({ messages, tools: [], stream: true, ...options }, { signal });
  return { requests, transport, model, complete };
}

test('the page’s loop sends every signature back on its own part, and all results in one turn', async () => {
  const { model, requests } = connect(
    stream(
      chunk([{ text: 'Hm, ', thought: true }]),
      chunk([{ text: 'ping.', thought: true }]),
      last([{ ...PING, thoughtSignature: 'c2ln' }, PING]),
    ),
    stream(chunk([{ text: 'Do' }]), chunk([{ text: 'ne.' }]), last([{ text: '', thoughtSignature: 'ZW5k' }])),
    stream(last([{ text: 'Again.' }])),
  );
  const chat = await new Chat(model).ask();
  expect([chat.status, chat.last.text]).toEqual(['done', 'Done.']);
  const asking = chat.path.find(({ kind }) => kind === 'ai');
  expect(asking.reasoning).toBe('Hm, ping.');
  await chat.ask();

  const { url, headers, body } = requests[2];
  expect([url, headers]).toEqual([
    'http://127.0.0.1/v1beta/models/g:streamGenerateContent?alt=sse',
    { 'content-type': 'application/json', 'x-goog-api-key': SECRETS.key },
  ]);
  const [first, second] = asking.calls.map(({ id }) => ({ functionCall: { id, name: 'ping', args: {} } }));
  expect(body.contents.slice(1, 4)).toEqual([
    {
      role: 'model',
      parts: [{ text: 'Hm, ping.', thought: true }, { ...first, thoughtSignature: 'c2ln' }, second],
    },
    {
      role: 'user',
      parts: asking.calls.map(({ id }) => ({
        functionResponse: { id, name: 'ping', response: { output: expect.any(String) } },
      })),
    },
    { role: 'model', parts: [{ text: 'Done.' }, { text: '', thoughtSignature: 'ZW5k' }] },
  ]);
});

const withCall = (echo?) => [
  QUESTION,
  { role: 'assistant', content: '', calls: [{ id: 'x', name: 'ping', arguments: '{}' }], echo },
  { role: 'tool', content: 'pong', callId: 'x', name: 'ping' },
];
const signaturesIn = (requests) => requests.map(({ body }) => body.contents[1].parts[0].thoughtSignature);
const missing = () => refuses(400, 'Function call is missing a thought_signature in functionCall parts.');

test('another model’s call gets the stand-in, and so does one whose signature is refused', async () => {
  const foreign = connect(missing(), stream(last([{ text: 'Ok' }])));
  expect((await foreign.complete(withCall())).reply.notes).toEqual([{ code: 'sent-signature-added' }]);
  expect(signaturesIn(foreign.requests)).toEqual([undefined, 'skip_thought_signature_validator']);

  const stale = connect(
    refuses(400, 'Corrupted thought signature.'),
    missing(),
    stream(last([{ text: 'Ok' }])),
  );
  await stale.complete(withCall({ fields: { parts: [{ ...PING, thoughtSignature: 'b2xk' }] } }));
  expect(signaturesIn(stale.requests)).toEqual(['b2xk', undefined, 'skip_thought_signature_validator']);
});

test('text that was changed goes back as it is now, beside its call’s signature', () => {
  const parts = [
    { text: 'Old', thoughtSignature: 'b2xk' },
    { ...PING, thoughtSignature: 'c2ln' },
  ];
  const [question, reply] = withCall({ fields: { parts } });
  const { body } = connect().model.encode({
    messages: [question, { ...reply, content: 'New' }],
    tools: [],
    stream: false,
  });
  expect(body.contents[1].parts).toEqual([
    { text: 'New' },
    { functionCall: { id: 'x', name: 'ping', args: {} }, thoughtSignature: 'c2ln' },
  ]);
});

test('a model that cannot think is asked again without thoughts', async () => {
  const { complete, requests } = connect(
    refuses(400, 'Thinking is not enabled for models/g'),
    stream(last([{ text: 'Ok' }])),
  );
  const { reply } = await complete([QUESTION], { temperature: 0 });
  expect([reply.notes, requests[1].body.generationConfig]).toEqual([
    [{ code: 'sent-without', subject: 'thinkingConfig' }],
    { temperature: 0 },
  ]);
});

test('thoughts count as output', async () => {
  const usageMetadata = {
    promptTokenCount: 9,
    candidatesTokenCount: 2,
    thoughtsTokenCount: 30,
    totalTokenCount: 41,
  };
  const { reply } = await connect(
    stream({ ...chunk([], { finishReason: 'MAX_TOKENS' }), usageMetadata }),
  ).complete();
  expect(reply).toMatchObject({ finishReason: 'MAX_TOKENS', usage: { input: 9, output: 32, reasoning: 30 } });
});

test.each([
  [
    { promptFeedback: { blockReason: 'PROHIBITED_CONTENT' } },
    { code: 'bad-finish', subject: 'PROHIBITED_CONTENT' },
  ],
  [chunk([], { finishReason: 'SAFETY' }), { code: 'bad-finish', subject: 'SAFETY' }],
  [
    chunk([], { finishReason: 'MALFORMED_FUNCTION_CALL', finishMessage: 'ping(' }),
    { code: 'call-refused', generation: 'ping(' },
  ],
  [{ error: { code: 503, message: 'Overloaded' } }, { code: 'server-error', detail: 'Overloaded' }],
  [chunk([{ text: 'Half' }]), { code: 'stream-cut' }],
])('a reply that does not end well fails (%#)', async (document, failure) => {
  expect((await connect(stream(document)).complete()).failure).toMatchObject(failure);
});

test.each([
  ['ok', () => stream(last([{ functionCall: { name: 'echo', args: { word: 'hello' } } }]))],
  ['wrong-key', () => refuses(400, 'API key not valid. Please pass a valid API key.')],
  [
    'wrong-model',
    () =>
      refuses(404, 'models/g is not found for API version v1beta, or is not supported for generateContent.'),
  ],
])('Test connection says %s', async (verdict, response) => {
  const page = { url: 'http://localhost/', localAccess: async () => undefined };
  expect((await testConnection(ENDPOINT, SECRETS, connect(response()).transport, page)).verdict).toBe(
    verdict,
  );
});

test('the list of models is read to its last page', async () => {
  const { transport, requests } = connect(
    Response.json({ models: [{ name: 'models/b' }], nextPageToken: 't' }),
    Response.json({ models: [{ name: 'models/a' }] }),
  );
  expect((await listModels(ENDPOINT, SECRETS, transport)).value).toEqual(['models/a', 'models/b']);
  expect(requests[1]).toMatchObject({
    url: `${ENDPOINT.baseUrl}/models?pageToken=t`,
    headers: { 'x-goog-api-key': SECRETS.key },
  });
});
