// What holds for every format in the registry.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { contentOf } from '../../src/kernel/parts';
import { DEFAULT_MAX_TOKENS } from '../../src/wire/anthropic/encode';
import { composedResponse } from '../../src/wire/composed-response';
import { canCarry } from '../../src/wire/fit-history';
import { FORMATS } from '../../src/wire/formats';
import { decodeRequest, serverOf } from '../../src/wire/servers';
import { wireModel } from '../../src/wire/wire-model';

const RUNS = { seed: 16, numRuns: 60 };
const { signal } = new AbortController();
const plain = (value) => JSON.parse(JSON.stringify(value));
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const text = fc
  .string({ unit: fc.constantFrom(...'a {}":,\\\n北🌞'), minLength: 1, maxLength: 12 })
  .filter((words) => words.trim());
const count = fc.integer({ min: 1, max: 999 });
const total = fc.integer({ min: 1000, max: 9999 });
const name = fc.constantFrom('add', 'ping');
const args = fc.dictionary(fc.constantFrom('a', 'b'), text).map((value) => JSON.stringify(value));
const calls = fc.array(fc.record({ name, arguments: args }), { maxLength: 3 });
const withIds = (list, prefix) => list.map((call, index) => ({ id: `${prefix}_${index}`, ...call }));
const IMAGE = { type: 'image', url: 'data:image/png;base64,AAAA' };

/** A request as its format must say it, where that is not how it was given. */
const AS_SAID = {
  anthropic: ({ toolChoice, parallelToolCalls, maxTokens = DEFAULT_MAX_TOKENS, ...request }) => ({
    ...request,
    maxTokens,
    toolChoice: toolChoice ?? (parallelToolCalls === undefined ? undefined : 'auto'),
    parallelToolCalls: toolChoice === 'none' ? undefined : parallelToolCalls,
    output: request.output?.schema && { schema: request.output.schema },
  }),
  gemini: ({ parallelToolCalls: _, strict: __, output, ...request }) => ({
    ...request,
    output: output && { schema: output.schema },
    wantsReasoning: true,
  }),
};

/** Without what the format says that it leaves out, at any depth. */
function asCarried(format, request) {
  const leftOut = format.leavesOut?.(request) ?? [];
  const said = AS_SAID[format.id]?.(request) ?? request;
  return JSON.parse(JSON.stringify(said, (key, value) => (leftOut.includes(key) ? undefined : value)));
}

describe.each(FORMATS)('$name', (format) => {
  const opaque = { type: 'opaque', format: format.id, block: { type: 'hologram', depth: [1, { a: null }] } };
  const modelWith = (send?, extraBody?) =>
    wireModel({
      source: 'endpoint',
      format,
      target: { baseUrl: 'http://127.0.0.1/v1', model: 'm' },
      send,
      extraBody,
    });

  /** Text, with parts that such a message can carry before and after it. */
  const said = (role, kinds = [IMAGE, { ...IMAGE, detail: 'low' }, opaque]) => {
    const attachments = fc.subarray(kinds.filter((part) => canCarry(format, part, role)));
    return fc
      .tuple(attachments, text, attachments, fc.boolean())
      .map(([before, words, after, isPlain]) =>
        isPlain ? { content: words } : contentOf([...before, { type: 'text', text: words }, ...after]),
      );
  };
  const turn = fc.record({
    question: said('user'),
    reply: said('assistant'),
    calls,
    result: said('tool'),
    isError: maybe(fc.constant(true)),
  });
  const requests = fc
    .record({
      system: maybe(said('system')),
      turns: fc.array(turn, { minLength: 1, maxLength: 3 }),
      description: maybe(text),
      toolChoice: fc.constantFrom(undefined, 'auto', 'none', 'required', { name: 'add' }),
      parallelToolCalls: maybe(fc.boolean()),
      strict: fc.boolean(),
      temperature: fc.constantFrom(undefined, 0, 0.7),
      maxTokens: maybe(count),
      topP: fc.constantFrom(undefined, 0.9),
      seed: maybe(count),
      stop: maybe(fc.constant(['END'])),
      reasoningEffort: fc.constantFrom(undefined, 'minimal', 'low', 'high'),
      output: fc.constantFrom(undefined, {}, { name: 'answer', schema: { type: 'object' }, strict: true }),
      stream: fc.boolean(),
    })
    .map(({ system, turns, description, ...options }) => ({
      ...options,
      tools: ['add', 'ping'].map((name) => ({ name, description, parameters: { type: 'object' } })),
      messages: [
        ...(system ? [{ role: 'system', ...system }] : []),
        ...turns.flatMap(({ question, reply, calls, result, isError }, at) => [
          { role: 'user', ...question },
          { role: 'assistant', ...reply, calls: withIds(calls, at) },
          ...withIds(calls, at).map(({ id, name }) => ({
            role: 'tool',
            ...result,
            callId: id,
            name,
            isError,
          })),
        ]),
      ],
    }));

  test('a request is decoded as it was encoded', () => {
    fc.assert(
      fc.property(requests, (request) => {
        const decoded = decodeRequest(plain(modelWith().encode(request)));
        expect(decoded).toEqual({ model: 'm', request: asCarried(format, request), unread: new Map() });
      }),
      RUNS,
    );
  });

  test('a field that it does not know is named with its value', () => {
    fc.assert(
      fc.property(requests, fc.nat(), (request, pick) => {
        const sent = plain(modelWith(undefined, { luck: 7 }).encode(request));
        const history = sent.body[format.historyField];
        const at = pick % history.length;
        history[at].mood = 'calm';
        const decoded = decodeRequest(sent);
        // An opaque part keeps the field instead.
        const isKept = JSON.stringify(decoded.request).includes('calm');
        expect(Object.fromEntries(decoded.unread)).toEqual({
          luck: 7,
          ...(!isKept && { [`${format.historyField}[${at}].mood`]: 'calm' }),
        });
      }),
      RUNS,
    );
  });

  test('a history of the wrong shape is named, not read', () => {
    for (const history of [7, { a: 1 }, [7], [{ role: 'wizard' }]]) {
      const { request, unread } = decodeRequest({
        format: format.id,
        url: '',
        body: { [format.historyField]: history },
      });
      expect([request.messages, [...unread.values()]]).toEqual([[], [history].flat()]);
    }
  });

  test.each([true, false])('a reply is read as it was written (stream: %s)', async (stream) => {
    const replies = fc.record({
      said: fc.oneof(said('assistant', [opaque]), fc.constant({ content: '' })),
      calls: calls.map((list) => withIds(list, 'call')),
      reasoning: fc.oneof(text, fc.constant('')),
      usage: fc.record({ input: total, output: total, cached: maybe(count), reasoning: maybe(count) }),
    });
    await fc.assert(
      fc.asyncProperty(replies, async ({ said, ...rest }) => {
        const written = plain({ ...said, ...rest, model: 'm' });
        const model = modelWith(async (sent) =>
          composedResponse(
            serverOf(format).writeReply(written, { ...decodeRequest(sent).request, wantsReasoning: true }),
            signal,
          ),
        );
        const { reply, failure } = await model.complete({ messages: [], tools: [], stream }, { signal });
        const { finishReason: _, echo: __, ...read } = reply;
        // A server gives 0 for a count that it does not have.
        const counted = (each) => ({ ...each, usage: { cached: 0, reasoning: 0, ...each.usage } });
        expect([failure, counted(read)]).toEqual([undefined, counted({ ...written, notes: [] })]);
      }),
      RUNS,
    );
  });

  test('another format’s block is left out, and named, in a request and in a reply', async () => {
    const foreign = { ...opaque, format: 'other' };
    const said = contentOf([{ type: 'text', text: 'Hi' }, foreign]);
    const request = { messages: [{ role: 'user', ...said }], tools: [], stream: false };
    const written = serverOf(format).writeReply({ ...said, calls: [] }, request);
    const { sent, reply } = await modelWith(async () => composedResponse(written, signal)).complete(request, {
      signal,
    });
    expect(decodeRequest(sent).request.messages).toEqual([{ role: 'user', content: 'Hi' }]);
    expect(reply.notes).toEqual([{ code: 'sent-without', subject: 'hologram (user)' }]);
    expect([reply.content, reply.parts, written.leftOut]).toEqual(['Hi', undefined, [foreign]]);
  });
});

test.each([
  [
    'chat',
    {
      messages: [
        { role: 'developer', content: [{ type: 'text', text: 'S', cache_control: {} }] },
        {
          role: 'assistant',
          content: null,
          refusal: null,
          tool_calls: [{ id: 'x', function: { name: 'f', arguments: {} } }],
        },
      ],
      tools: [
        { type: 'function', function: { name: 'f', strict: true } },
        { type: 'function', function: { name: 'g' } },
        { type: 'custom' },
      ],
      tool_choice: 'any',
      temperature: 'hot',
    },
    'messages[0].content[0].cache_control messages[1].tool_calls[0].function.arguments temperature tool_choice tools[2]',
  ],
  [
    'responses',
    { input: 'Hi', store: true, previous_response_id: 'r', tools: [{ type: 'web_search' }] },
    'previous_response_id tools[0]',
  ],
])('%s names what an SDK’s request holds beyond ours', (format, body, paths) => {
  expect([...decodeRequest({ format, url: '', body }).unread.keys()].sort().join(' ')).toBe(paths);
});

test.each([
  [
    'chat',
    'messages',
    [
      {
        role: 'assistant',
        content: null,
        reasoning_content: 'Hm',
        tool_calls: [
          { id: 'x', type: 'function', function: { name: 'f', arguments: '{}' }, thought_signature: 's' },
        ],
      },
    ],
  ],
  [
    'chat',
    'messages',
    [
      { role: 'assistant', content: null, function_call: { name: 'f', arguments: '{}' } },
      { role: 'function', name: 'f', content: '1' },
    ],
  ],
  [
    'responses',
    'input',
    [
      { type: 'reasoning', id: 'rs', encrypted_content: 'e' },
      { type: 'function_call', id: 'fc', call_id: 'x', name: 'f', arguments: '{}' },
    ],
  ],
])('signatures and legacy calls in %s are encoded again as they were (%#)', (id, field, history) => {
  const { request, unread } = decodeRequest({ format: id, url: '', body: { [field]: history } });
  const body = FORMATS.find((format) => format.id === id).encodeRequest(request, { baseUrl: '', model: 'm' });
  expect([body[field], unread.size]).toEqual([history, 0]);
});

test('what SDKs send unasked is not named', () => {
  const call = { index: 0, id: 'x', type: 'function', function: { name: 'f', arguments: '{}' } };
  const dumped = {
    refusal: null,
    annotations: [],
    audio: null,
    function_call: null,
    reasoning_content: null,
  };
  const messages = [
    { role: 'developer', content: 'S' },
    { role: 'assistant', content: null, tool_calls: [call], ...dumped },
    { role: 'tool', tool_call_id: 'x', name: 'f', content: [{ type: 'text', text: '1' }] },
  ];
  const unreadOf = (fields) => [
    ...decodeRequest({ format: 'chat', url: '', body: { messages, ...fields } }).unread.keys(),
  ];
  expect(
    unreadOf({ n: 1, store: false, stream_options: {}, user: '', presence_penalty: 0, stop: null }),
  ).toEqual([]);
  expect(unreadOf({ n: 2, presence_penalty: 1, web_search_options: {} })).toEqual([
    'n',
    'presence_penalty',
    'web_search_options',
  ]);
});

test.each(['chat', 'responses', 'anthropic'])('one strict tool makes no other strict in %s', (id) => {
  const tools = [{ name: 'f', strict: true }, { name: 'g' }].map((tool) => ({ type: 'function', ...tool }));
  const { request } = decodeRequest({ format: 'responses', url: '', body: { tools } });
  const body = FORMATS.find((format) => format.id === id).encodeRequest(request, { baseUrl: '', model: 'm' });
  expect(body.tools.map((tool) => Boolean((tool.function ?? tool).strict))).toEqual([true, false]);
});

describe.each(FORMATS.filter(({ id }) => id === 'chat' || id === 'responses'))('$name', (format) => {
  test.each([true, false])(
    'a call to a custom tool is read as it was written (stream: %s)',
    async (stream) => {
      const calls = [
        { id: 'x', name: 'ping', arguments: '{}' },
        { id: 'y', name: 'sql', arguments: '{"input":"SELECT \\"a\\""}' },
      ];
      const request = { messages: [], tools: [], textTools: ['sql'], stream };
      const written = serverOf(format).writeReply({ content: '', calls }, request);
      const { readReply } = await format.loadReader();
      const options = { toolNames: [], askedForStream: stream, onProgress() {} };
      const { reply } = await readReply(composedResponse(written, signal), options);
      expect([written.pieces.join('').includes('custom'), reply.calls, reply.notes]).toEqual([
        true,
        calls,
        [],
      ]);
    },
  );
});
