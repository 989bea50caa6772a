// Scripts in formats whose calls have no ids, through the page.
import { GoogleGenAI } from '@google/genai';
import { expect, test } from 'vitest';
import { endpointModel } from '../../../src/wire/endpoint-model';
import { NO_SECRETS } from '../../../src/wire/secrets';
import { Chat } from '../../support/agent';
import { offered, posting, result, user } from '../../support/posting';
import { newTransport } from '../../support/transport';

const GEMINI = { api: 'gemini' };
const PING = { functionCall: { name: 'ping', args: {} }, thoughtSignature: 'c2ln' };
const fromGemini = (...parts) => ({
  candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }],
});
const says = (content) => ({ choices: [{ message: { content }, finish_reason: 'stop' }] });
const asks = (...texts) => {
  const tool_calls = texts.map((text, at) => ({ id: `id${at}`, function: { name: 'add', arguments: text } }));
  return { choices: [{ message: { tool_calls }, finish_reason: 'tool_calls' }] };
};

async function run(replies, work, endpoint = {}) {
  const requests = [];
  const transport = newTransport(async (url, { body }) => {
    requests.push({ url, body: JSON.parse(body) });
    return Response.json(replies.shift());
  });
  const chat = new Chat(
    endpointModel({ baseUrl: 'http://127.0.0.1/v1', model: 'chosen', ...endpoint }, NO_SECRETS, transport),
  );
  let heard;
  await chat.runScript(posting(async (script) => void (heard = await work(script))));
  return { chat, requests, heard };
}

const drawnResults = (chat) => chat.steps('tool').map(({ callId, content }) => [callId, content]);

test('an Ollama loop that sends back no ids is drawn with each result on its call', async () => {
  const { chat, requests } = await run([asks('{"a":1}', '{"a":2}'), says('Done')], async ({ post }) => {
    const body = { model: 'own', messages: [user('Go')], tools: offered('add'), stream: false };
    const called = JSON.parse((await post('/api/chat', body)).text).message.tool_calls.map(
      (call) => call.function,
    );
    const reply = { role: 'assistant', tool_calls: called.map((each) => ({ function: each })) };
    const results = called.map((each) => ({ role: 'tool', content: `Got ${each.arguments.a}` }));
    await post('/api/chat', { ...body, messages: [...body.messages, reply, ...results] });
  });
  expect([chat.kinds, drawnResults(chat)]).toEqual([
    'human ai tool tool ai halt',
    [
      ['id0', 'Got 1'],
      ['id1', 'Got 2'],
    ],
  ]);
  const [, reply, ...results] = requests[1].body.messages;
  expect(results.map(({ tool_call_id }) => tool_call_id)).toEqual(reply.tool_calls.map(({ id }) => id));
});

test('Gemini’s SDK on a Gemini connection keeps its own signatures, and is drawn', async () => {
  const { chat, requests, heard } = await run(
    [fromGemini(PING), fromGemini({ text: 'Done' })],
    async ({ post }) => {
      const fetch = async (url, { body }) => new Response((await post(new URL(url).pathname, body)).text);
      const ai = new GoogleGenAI({ apiKey: 'own', httpOptions: { baseUrl: 'http://127.0.0.1:9', fetch } });
      const own = ai.chats.create({
        model: 'own',
        config: { tools: [{ functionDeclarations: [{ name: 'ping' }] }] },
      });
      await own.sendMessage({ message: 'Go' });
      return (
        await own.sendMessage({
          message: { functionResponse: { name: 'ping', response: { result: 'pong' } } },
        })
      ).text;
    },
    GEMINI,
  );
  expect([heard, chat.kinds]).toEqual(['Done', 'human ai tool ai halt']);
  expect(drawnResults(chat)).toEqual([[chat.path[1].calls[0].id, 'pong']]);
  expect([requests[1].url, requests[1].body.contents[1].parts]).toEqual([
    'http://127.0.0.1/v1/models/chosen:generateContent',
    [PING],
  ]);
});

test('a Chat Completions script has the signature that it never saw sent back to Gemini', async () => {
  const { requests } = await run(
    [fromGemini(PING), fromGemini({ text: 'Done' })],
    async ({ ask }) => {
      const reply = await ask([user('Go')], { tools: offered('ping') });
      await ask([user('Go'), reply, result(reply.tool_calls[0], 'pong')], { tools: offered('ping') });
    },
    GEMINI,
  );
  const [
    ,
    {
      parts: [call],
    },
    {
      parts: [{ functionResponse }],
    },
  ] = requests[1].body.contents;
  expect(call).toMatchObject(PING);
  expect(functionResponse).toEqual({ id: call.functionCall.id, name: 'ping', response: { output: 'pong' } });
});

test('a stream that is asked for as a list is asked for so of Gemini', async () => {
  const reply = [fromGemini({ text: 'Hi' })];
  const { requests, heard } = await run(
    [reply],
    ({ post }) =>
      post('/v1beta/models/own:streamGenerateContent', { contents: [{ parts: [{ text: 'Go' }] }] }),
    GEMINI,
  );
  expect([requests[0].url, JSON.parse(heard.text)]).toEqual([
    'http://127.0.0.1/v1/models/chosen:streamGenerateContent',
    reply,
  ]);
});

test.each([
  [
    '/api/chat',
    { messages: [user('Go')], tools: offered('add'), stream: false },
    500,
    'error parsing tool call',
  ],
  ['/v1/completions', { prompt: ['a', 'b'] }, 400, 'one prompt in each request'],
])('%s fails in words that name the cause', async (path, body, status, words) => {
  const { heard } = await run([asks('{"a":')], ({ post }) => post(path, { model: 'own', ...body }));
  expect(heard).toMatchObject({ status, text: expect.stringContaining(words) });
});
