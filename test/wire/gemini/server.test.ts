import { GoogleGenAI, Type } from '@google/genai';
import { describe, expect, test } from 'vitest';
import { composedResponse } from '../../../src/wire/composed-response';
import server from '../../../src/wire/gemini/server';
import { toJsonSchema } from '../../../src/wire/gemini/schema';

const URL = 'http://127.0.0.1/v1beta/models/g:generateContent';
const { signal } = new AbortController();
const decode = (body, url = URL) => server.decodeRequest({ url, body });
const user = (...parts) => ({ role: 'user', parts });
const model = (...parts) => ({ role: 'model', parts });
const call = (name, args = {}) => ({ functionCall: { name, args } });
const result = (name, response) => ({ functionResponse: { name, response } });
const HI = [user({ text: 'Hi' })];

describe('requests', () => {
  test('a REST example in snake_case, with objects for lists of one, keeps the user’s own names', () => {
    const decoded = decode({
      system_instruction: { parts: { text: 'Be brief.' } },
      contents: { parts: { text: 'Hi' } },
      tools: {
        function_declarations: [
          {
            name: 'find_film',
            parameters: { type: 'OBJECT', properties: { film_title: { type: 'STRING', max_length: '9' } } },
          },
        ],
      },
      tool_config: { function_calling_config: { mode: 'any', allowed_function_names: ['find_film'] } },
      generation_config: {
        max_output_tokens: 5,
        stop_sequences: ['END'],
        candidate_count: 1,
        response_modalities: ['TEXT'],
      },
    });
    expect(decoded).toEqual({
      model: 'g',
      unread: new Map(),
      request: {
        messages: [
          { role: 'system', content: 'Be brief.' },
          { role: 'user', content: 'Hi' },
        ],
        tools: [
          {
            name: 'find_film',
            parameters: { type: 'object', properties: { film_title: { type: 'string', maxLength: 9 } } },
          },
        ],
        toolChoice: { name: 'find_film' },
        maxTokens: 5,
        stop: ['END'],
        stream: false,
      },
    });
  });

  test('results find their calls by name and order, and ids stay as the history grows', () => {
    const contents = [
      ...HI,
      model(call('a', { n: 1 }), call('b'), call('a', { n: 2 })),
      user(result('b', { result: 'B' }), result('a', { output: 1 }), result('a', { result: 2, unit: 'kg' })),
    ];
    const { messages } = decode({ contents }).request;
    const [first, second, third] = messages[1].calls.map(({ id }) => id);
    expect(messages.slice(2).map(({ callId, content }) => [callId, content])).toEqual([
      [second, 'B'],
      [first, '1'],
      [third, '{"result":2,"unit":"kg"}'],
    ]);
    const longer = decode({ contents: [...contents, model(call('a')), user(result('a', { error: 'No' }))] })
      .request.messages;
    expect(longer.slice(0, 5)).toEqual(messages);
    expect(longer[6]).toMatchObject({ callId: longer[5].calls[0].id, content: 'No', isError: true });
    expect(new Set([first, second, third, longer[6].callId]).size).toBe(4);
  });

  test('a streamed reply that a chat kept in pieces is one message, and a stand-in is no signature', () => {
    const signed = { ...call('a'), thoughtSignature: btoa('skip_thought_signature_validator') };
    const { messages } = decode({
      contents: [model({ text: 'Let ' }), model({ text: 'me.' }), model(signed)],
    }).request;
    expect(messages).toEqual([
      { role: 'assistant', content: 'Let me.', calls: [{ id: 'call00001', name: 'a', arguments: '{}' }] },
    ]);
  });

  test('an image becomes a data URL, and a file of another kind stays Gemini’s', () => {
    const pdf = { inlineData: { mimeType: 'application/pdf', data: 'AA' } };
    const { messages } = decode({
      contents: [user({ inline_data: { mime_type: 'image/png', data: '__79Pj4-' } }, pdf)],
    }).request;
    expect(messages[0].parts).toEqual([
      { type: 'image', url: 'data:image/png;base64,//79Pj4+' },
      { type: 'opaque', format: 'gemini', block: pdf },
    ]);
  });

  test('what cannot be carried is named', () => {
    const { unread, request } = decode({
      contents: HI,
      tools: [{ googleSearch: {} }, { functionDeclarations: ['a', 'b', 'c'].map((name) => ({ name })) }],
      toolConfig: { functionCallingConfig: { mode: 'ANY', allowedFunctionNames: ['a', 'b'] } },
      safetySettings: [],
      cachedContent: 'c',
      generationConfig: {
        topK: 3,
        candidateCount: 2,
        responseMimeType: 'text/x.enum',
        thinkingConfig: { thinkingBudget: 0 },
      },
    });
    expect([request.toolChoice, request.output]).toEqual(['required', undefined]);
    expect([...unread.keys()].sort()).toEqual([
      'cachedContent',
      'generationConfig.candidateCount',
      'generationConfig.responseMimeType',
      'generationConfig.thinkingConfig.thinkingBudget',
      'generationConfig.topK',
      'toolConfig.functionCallingConfig.allowedFunctionNames',
      'tools[0].googleSearch',
    ]);
  });

  test.each([
    [
      { type: 'STRING', format: 'enum', enum: ['a'], nullable: true },
      { type: ['string', 'null'], enum: ['a', null] },
    ],
    [
      { type: 'INTEGER', enum: ['1', '2'] },
      { type: 'integer', enum: [1, 2] },
    ],
    [{ any_of: [{ type: 'NUMBER' }], nullable: true }, { anyOf: [{ type: 'number' }, { type: 'null' }] }],
    [
      { type: 'ARRAY', items: { ref: '#/defs/A' }, defs: { A: { type: 'BOOLEAN' } } },
      { type: 'array', items: { $ref: '#/$defs/A' }, $defs: { A: { type: 'boolean' } } },
    ],
    [
      { properties: { nullable: { default: { a_b: 1 } }, type: {} }, propertyOrdering: ['type'] },
      { properties: { type: {}, nullable: { default: { a_b: 1 } } } },
    ],
  ])('an OpenAPI schema becomes JSON Schema (%#)', (given, expected) => {
    expect(JSON.stringify(toJsonSchema(given))).toBe(JSON.stringify(expected));
  });
});

describe('the real SDK', () => {
  const ADD = { id: 'x', name: 'add', arguments: '{"a":1}' };

  /** `answer` gives a reply, or a whole response. */
  function sdkWith(answer) {
    const requests = [];
    const fetch = async (url, { body }) => {
      const { request } = decode(JSON.parse(body), String(url));
      requests.push(request);
      const reply = answer(request);
      return reply instanceof Response
        ? reply
        : composedResponse(server.writeReply({ calls: [], ...reply }, request), signal);
    };
    return {
      requests,
      ai: new GoogleGenAI({ apiKey: 'k', httpOptions: { baseUrl: 'http://127.0.0.1:9', fetch } }),
    };
  }
  async function chunksOf(stream) {
    const chunks = [];
    for await (const chunk of await stream) chunks.push(chunk);
    return chunks;
  }

  test('runs a streamed loop in a chat', async () => {
    const usage = { input: 5, output: 3 };
    const { ai, requests } = sdkWith(({ messages }) =>
      messages.length === 1
        ? { content: 'Let me add that.', calls: [ADD] }
        : { content: 'It comes to two.', usage },
    );
    const parameters = { type: Type.OBJECT, properties: { a: { type: Type.INTEGER } } };
    const chat = ai.chats.create({
      model: 'g',
      config: { tools: [{ functionDeclarations: [{ name: 'add', parameters }] }] },
    });
    const asked = await chunksOf(chat.sendMessageStream({ message: 'Hi' }));
    expect(asked.at(-1).functionCalls).toEqual([{ id: 'x', name: 'add', args: { a: 1 } }]);
    const answered = await chunksOf(chat.sendMessageStream({ message: result('add', { result: 2 }) }));
    expect([
      answered.map(({ text }) => text).join(''),
      answered.at(-1).usageMetadata.totalTokenCount,
    ]).toEqual(['It comes to two.', 8]);
    expect(requests[1].messages.slice(1)).toEqual([
      { role: 'assistant', content: 'Let me add that.', calls: [ADD] },
      { role: 'tool', content: '2', callId: 'x', name: 'add' },
    ]);
    expect(requests[1].tools[0].parameters).toEqual({
      type: 'object',
      properties: { a: { type: 'integer' } },
    });
  });

  test('gets thoughts only when it asks', async () => {
    const { ai } = sdkWith(() => ({ content: 'Yes', reasoning: 'Hm' }));
    const partsWith = async (config) =>
      (await ai.models.generateContent({ model: 'g', contents: 'Hi', config })).candidates[0].content.parts;
    expect(await partsWith({})).toEqual([{ text: 'Yes' }]);
    expect(await partsWith({ thinkingConfig: { includeThoughts: true } })).toEqual([
      { text: 'Hm', thought: true },
      { text: 'Yes' },
    ]);
  });

  test('is given no call whose arguments are not an object', async () => {
    const { ai } = sdkWith(() => ({ content: '', calls: [ADD, { ...ADD, arguments: '{"a":' }] }));
    const response = await ai.models.generateContent({ model: 'g', contents: 'Hi' });
    expect([response.functionCalls, response.candidates[0].finishReason]).toEqual([
      undefined,
      'MALFORMED_FUNCTION_CALL',
    ]);
  });

  test('raises on a refusal, and on a stream that breaks off', async () => {
    const error = { status: 403, message: 'Not allowed' };
    const { ai } = sdkWith((request) => {
      if (!request.stream) return Response.json(JSON.parse(server.writeError(error)), error);
      const stream = server.openStream(request, 'g');
      return new Response([...stream.more({ content: 'Half' }), ...stream.fail(error)].join(''));
    });
    const raised = { status: 403, message: expect.stringContaining('Not allowed') };
    await expect(ai.models.generateContent({ model: 'g', contents: 'Hi' })).rejects.toMatchObject(raised);
    await expect(
      chunksOf(ai.models.generateContentStream({ model: 'g', contents: 'Hi' })),
    ).rejects.toMatchObject(raised);
  });
});

test('a stream without alt=sse is one JSON list', () => {
  const { request } = decode({ contents: HI }, URL.replace(':g', ':streamG'));
  const stream = server.openStream(request, 'g');
  const body = [
    ...stream.more({ content: 'One ' }),
    ...stream.end({ content: 'One two', calls: [] }).pieces,
  ].join('');
  expect(JSON.parse(body).map(({ candidates }) => candidates[0].content.parts[0].text)).toEqual([
    'One ',
    'two',
  ]);
});
