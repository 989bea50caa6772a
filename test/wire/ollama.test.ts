import { expect, test } from 'vitest';
import { parseJson } from '../../src/kernel/json';
import { partName } from '../../src/kernel/parts';
import { serverOf } from '../../src/wire/servers';

const [chat, generate] = ['ollama', 'ollama-generate'].map((id) => serverOf({ id }));
const decode = (server, body) => server.decodeRequest({ url: '', body: { model: 'm', ...body } });
const linesOf = (pieces) =>
  pieces
    .join('')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
const call = (name, args = {}) => ({ function: { name, arguments: args } });
const ADD = { id: 'x', name: 'add', arguments: '{"a":123456789012345678}' };
const WHOLE = { messages: [], tools: [], stream: false };
const STREAM = { ...WHOLE, stream: true };

test('results find their calls by name, or by order where they have none', () => {
  const { messages } = decode(chat, {
    messages: [
      { role: 'assistant', tool_calls: [call('a', { n: 1 }), call('b'), call('c')] },
      { role: 'tool', tool_name: 'c', content: 'C' },
      { role: 'tool', content: 'A' },
      { role: 'tool', name: 'b', content: 'B' },
    ],
  }).request;
  const [a, b, c] = messages[0].calls;
  expect(a.arguments).toBe('{"n":1}');
  expect(messages.slice(1).map(({ callId, name }) => [callId, name])).toEqual(
    [c, a, b].map(({ id, name }) => [id, name]),
  );
});

test('options are carried, or named unless they only load the model', () => {
  const { request, unread } = decode(chat, {
    messages: [{ role: 'user', content: 'Hi', images: ['/9j/4AAQ', 'bm90IGFuIGltYWdl'] }],
    format: { type: 'object' },
    think: 'low',
    keep_alive: '5m',
    options: {
      temperature: 0,
      seed: 7,
      num_predict: -1,
      stop: ['END'],
      top_k: 4,
      num_ctx: 8192,
      mirostat: null,
    },
  });
  expect(request).toEqual({
    messages: [
      {
        role: 'user',
        content: 'Hi',
        parts: [
          { type: 'text', text: 'Hi' },
          { type: 'image', url: 'data:image/jpeg;base64,/9j/4AAQ' },
        ],
      },
    ],
    tools: [],
    output: { schema: { type: 'object' } },
    reasoningEffort: 'low',
    temperature: 0,
    seed: 7,
    stop: ['END'],
    stream: true,
  });
  expect([...unread.keys()]).toEqual(['messages[0].images[1]', 'options.top_k']);
});

test('a whole reply has its arguments as an object, with every digit', () => {
  const { pieces } = chat.writeReply(
    { content: '', reasoning: 'Hm', calls: [ADD], usage: { input: 5, output: 3 } },
    WHOLE,
  );
  const reply = parseJson(pieces[0]).value;
  expect(reply).toMatchObject({
    message: { role: 'assistant', content: '', thinking: 'Hm' },
    done: true,
    done_reason: 'stop',
    prompt_eval_count: 5,
    eval_count: 3,
  });
  expect(JSON.stringify(reply.message.tool_calls[0].function.arguments)).toBe(ADD.arguments);
});

test('a stream is lines of JSON, of which only the last is done', () => {
  const stream = chat.openStream(STREAM, 'm');
  const lines = linesOf([
    ...stream.more({ content: 'One ' }),
    ...stream.end({ content: 'One two', calls: [ADD], finishReason: 'MAX_TOKENS' }).pieces,
  ]);
  expect(lines.map(({ message, done }) => [message.content, message.tool_calls?.length, done])).toEqual([
    ['One ', undefined, false],
    ['two', undefined, false],
    ['', 1, false],
    ['', undefined, true],
  ]);
  expect(lines.at(-1).done_reason).toBe('length');
});

test.each([
  [WHOLE, 500],
  [STREAM, undefined],
])('arguments that are no object fail as they do in Ollama (%#)', (request, status) => {
  const written = chat.writeReply({ content: '', calls: [{ ...ADD, arguments: '[1]' }] }, request);
  expect([written.status, linesOf(written.pieces)]).toEqual([
    status,
    [{ error: expect.stringContaining("error parsing tool call: raw='[1]'") }],
  ]);
});

test('/api/generate takes a prompt as a question, and has no room for a call', () => {
  const { request, unread } = decode(generate, {
    system: 'S',
    prompt: 'Hi',
    format: '',
    raw: false,
    context: [1],
    think: false,
    stream: false,
  });
  expect(request).toEqual({
    ...WHOLE,
    messages: [
      { role: 'system', content: 'S' },
      { role: 'user', content: 'Hi' },
    ],
  });
  expect([...unread.keys()]).toEqual(['context', 'think']);
  for (const asked of [WHOLE, STREAM]) {
    const { pieces, leftOut } = generate.writeReply({ content: 'Hello there', calls: [ADD] }, asked);
    expect([
      linesOf(pieces)
        .map(({ response }) => response)
        .join(''),
      leftOut.map(partName),
    ]).toEqual(['Hello there', ['tool_call']]);
  }
});
