// The real clients read what our servers write. Their `fetch` is ours, so nothing leaves the process.
import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import Anthropic from '@anthropic-ai/sdk';
import { generateText, Output, stepCountIs, streamText, tool } from 'ai';
import OpenAI from 'openai';
import { zodResponseFormat, zodTextFormat } from 'openai/helpers/zod';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { readModelCall } from '../../src/kernel/script/model-routes';
import { serverOf } from '../../src/wire/servers';

const CALL = { id: 'functions.add:0', name: 'add', arguments: '{"a":6,"b":7}' };
const USAGE = { input: 30, output: 9, cached: 10, reasoning: 4 };
const ASKS = {
  content: 'Adding.',
  reasoning: 'Hm, a sum.',
  calls: [CALL],
  finishReason: 'STOP',
  usage: USAGE,
};
const ANSWERS = { content: 'It is 13.', calls: [] };
const ADD = { name: 'add', parameters: { type: 'object' } };
const QUESTION = [{ role: 'user', content: 'Go' }];

/** Gives the replies in order. A stream gets the text in two drafts, and breaks off where a reply has an `error`. */
function page(...replies) {
  const [served, requests, unread] = [[], [], []];
  async function fetch(url, init) {
    const call = readModelCall(String(url), init.body);
    const server = serverOf({ id: call.format });
    const refuse = (error) =>
      new Response(server.writeError(error), { ...error, headers: { 'content-type': 'application/json' } });
    const recalled = server.recall?.(call.body, served) ?? { ok: true, value: call.body };
    if (!recalled.ok) return refuse({ status: 400, message: recalled.failure.detail });
    const { request, ...decoded } = server.decodeRequest({ url: call.url, body: recalled.value });
    requests.push(request);
    unread.push(...decoded.unread.keys());

    const { error, ...reply } = replies.shift();
    if (error && !request.stream) return refuse(error);
    const { contentType, pieces } = request.stream
      ? stream()
      : server.writeReply({ ...reply, model: 'm' }, request);
    served.push({ body: recalled.value, raw: pieces.join('') });
    return new Response(pieces.join(''), { headers: { 'content-type': contentType } });

    function stream() {
      const open = server.openStream(request, 'm');
      const drafts = ['', reply.content.slice(0, 3)].flatMap((content) => open.more({ ...reply, content }));
      return { ...open, pieces: [...drafts, ...(error ? open.fail(error) : open.end(reply).pieces)] };
    }
  }
  return {
    requests,
    unread,
    options: { fetch, apiKey: 'none', baseURL: 'http://127.0.0.1:1/v1', maxRetries: 0 },
  };
}

const BUSY = { ...ANSWERS, error: { status: 429, message: 'Slow down' } };
const ROUND = [
  { role: 'user', content: 'Go' },
  { role: 'assistant', content: 'Adding.', calls: [CALL] },
  { role: 'tool', callId: CALL.id, name: 'add', content: '13' },
];

describe.each([false, true])('stream: %s', (streams) => {
  test('openai runs a loop on Chat Completions', async () => {
    const { options, requests, unread } = page(ASKS, ANSWERS);
    const { completions } = new OpenAI(options).chat;
    const ask = (messages) => {
      const body = {
        model: 'm',
        messages,
        tools: [{ type: 'function', function: { ...ADD, strict: true } }],
      };
      return streams
        ? completions.stream({ ...body, stream_options: { include_usage: true } }).finalChatCompletion()
        : completions.parse(body);
    };
    const { choices, usage, id } = await ask(QUESTION);
    const [{ message, finish_reason }] = choices;
    expect([id, finish_reason]).toEqual([expect.stringMatching(/^chatcmpl-/), 'tool_calls']);
    expect(message.tool_calls[0].function.parsed_arguments).toEqual({ a: 6, b: 7 });
    expect(usage).toMatchObject({ total_tokens: 39, prompt_tokens_details: { cached_tokens: 10 } });
    const last = await ask([...QUESTION, message, { role: 'tool', tool_call_id: CALL.id, content: '13' }]);
    expect([last.choices[0].message.content, last.usage.total_tokens]).toEqual(['It is 13.', 0]);
    expect([requests[1].messages, unread]).toMatchObject([ROUND, []]);
  });

  test.each(['items', 'previous_response_id'])('openai runs a loop on Responses, by %s', async (way) => {
    const { options, requests, unread } = page(ASKS, ANSWERS);
    const { responses } = new OpenAI(options);
    const ask = (fields) => {
      const body = { model: 'm', tools: [{ type: 'function', ...ADD, strict: true }], ...fields };
      return streams ? responses.stream(body).finalResponse() : responses.parse(body);
    };
    const first = await ask({ input: 'Go' });
    expect(first.output.map(({ type }) => type)).toEqual(['reasoning', 'message', 'function_call']);
    const result = { type: 'function_call_output', call_id: CALL.id, output: '13' };
    const last = await ask(
      way === 'items'
        ? { input: [...QUESTION, ...first.output, result] }
        : { input: [result], previous_response_id: first.id },
    );
    expect(last.output[0].content[0].text).toBe('It is 13.');
    expect([requests[1].messages, unread]).toMatchObject([ROUND, []]);
  });

  test.each([
    [undefined, ['text', 'tool_use'], []],
    [{ type: 'adaptive' }, ['thinking', 'text', 'tool_use'], ['thinking', 'thinking']],
  ])('anthropic runs a loop, with thinking: %j', async (thinking, types, named) => {
    const { options, requests, unread } = page(ASKS, ANSWERS);
    const client = new Anthropic(options);
    const ask = (messages) => {
      const tools = [{ name: 'add', input_schema: ADD.parameters }];
      const body = { model: 'm', max_tokens: 99, messages, tools, thinking };
      return streams ? client.messages.stream(body).finalMessage() : client.messages.create(body);
    };
    const { content, stop_reason, usage } = await ask(QUESTION);
    expect([content.map(({ type }) => type), stop_reason]).toEqual([types, 'tool_use']);
    expect(content.at(-1)).toMatchObject({ id: expect.stringMatching(/^[\w-]+$/), input: { a: 6, b: 7 } });
    expect(usage).toMatchObject({ input_tokens: 20, cache_read_input_tokens: 10, output_tokens: 9 });
    const result = { type: 'tool_result', tool_use_id: content.at(-1).id, content: '13' };
    const last = await ask([
      ...QUESTION,
      { role: 'assistant', content },
      { role: 'user', content: [result] },
    ]);
    expect([last.content[0].text, last.stop_reason]).toEqual(['It is 13.', 'end_turn']);
    expect([requests[1].messages, unread]).toMatchObject([ROUND, named]);
  });

  test.each([
    ['Chat Completions', (options) => createOpenAI(options).chat('m')],
    ['Responses', (options) => createOpenAI(options)('m')],
    ['Anthropic Messages', (options) => createAnthropic(options)('claude-sonnet-5')],
  ])('the AI SDK runs a loop, and sees an error, on %s', async (_, modelOf) => {
    const { options, requests, unread } = page(ASKS, ANSWERS, BUSY);
    const add = tool({
      inputSchema: z.object({ a: z.number(), b: z.number() }),
      execute: ({ a, b }) => a + b,
    });
    const errors = [];
    const onError = ({ error }) => void errors.push(error.message);
    const settings = { model: modelOf(options), prompt: 'Go', maxRetries: 0, onError };
    const run = streams ? streamText : generateText;
    const result = await run({ ...settings, tools: { add }, stopWhen: stepCountIs(3) });
    expect([await result.text, (await result.totalUsage).inputTokens, errors]).toEqual(['It is 13.', 30, []]);
    expect([requests[1].messages, unread]).toMatchObject([ROUND, []]);

    await (streams ? run(settings).consumeStream() : run(settings).catch((error) => onError({ error })));
    expect(errors).toEqual(['Slow down']);
  });

  test.each([
    ['chat', (options, body) => new OpenAI(options).chat.completions.create({ ...body, messages: QUESTION })],
    ['responses', (options, body) => new OpenAI(options).responses.create({ ...body, input: 'Go' })],
    [
      'anthropic',
      (options, body) =>
        new Anthropic(options).messages.create({ ...body, messages: QUESTION, max_tokens: 9 }),
    ],
  ])('an error raises in the SDK of %s', async (_, create) => {
    const read = async () => {
      for await (const event of await create(page(BUSY).options, { model: 'm', stream: streams })) void event;
    };
    await expect(read()).rejects.toThrow('Slow down');
  });

  test('a custom tool is a function of one string to the model, and takes text in the script', async () => {
    const call = { id: 'c', name: 'sql', arguments: '{"input":"SELECT 1"}' };
    const { options, requests } = page({ content: '', calls: [call] }, ANSWERS);
    const { responses } = new OpenAI(options);
    const body = { model: 'm', tools: [{ type: 'custom', name: 'sql' }], input: QUESTION };
    const { output } = await (streams ? responses.stream(body).finalResponse() : responses.create(body));
    expect(output).toMatchObject([{ type: 'custom_tool_call', call_id: 'c', input: 'SELECT 1' }]);
    await responses.create({
      ...body,
      input: [...output, { type: 'custom_tool_call_output', call_id: 'c', output: '1' }],
    });
    expect(requests[1]).toMatchObject({
      tools: [{ name: 'sql', parameters: { required: ['input'] } }],
      messages: [{ calls: [call] }, { role: 'tool', name: 'sql', content: '1' }],
    });
  });
});

test('a stream has reasoning_content in every delta, and no chunk without a choice unless usage was asked for', async () => {
  const client = new OpenAI(page(ASKS).options);
  const stream = await client.chat.completions.create({ model: 'm', messages: QUESTION, stream: true });
  const thoughts = [];
  for await (const chunk of stream) thoughts.push(chunk.choices[0].delta.reasoning_content);
  expect([thoughts.join(''), thoughts.includes(undefined)]).toEqual(['Hm, a sum.', false]);
});

test('structured output reaches the request, and the reply is parsed', async () => {
  const { options, requests, unread } = page(...Array(3).fill({ content: '{"sum":13}', calls: [] }));
  const [schema, client] = [z.object({ sum: z.number() }), new OpenAI(options)];
  const response_format = zodResponseFormat(schema, 'total');
  const chat = await client.chat.completions.parse({ model: 'm', messages: QUESTION, response_format });
  const text = { format: zodTextFormat(schema, 'total') };
  const response = await client.responses.parse({ model: 'm', input: 'Go', text });
  const model = createAnthropic(options)('claude-sonnet-5');
  const { output } = await generateText({ model, prompt: 'Go', output: Output.object({ schema }) });
  expect([chat.choices[0].message.parsed, response.output_parsed, output]).toEqual(
    Array(3).fill({ sum: 13 }),
  );
  expect([requests.map((request) => request.output.schema.required), unread]).toEqual([
    Array(3).fill(['sum']),
    [],
  ]);
});

test.each([
  [{ input: 'Go', previous_response_id: 'resp_x' }, "Previous response with id 'resp_x' not found"],
  [{ input: [{ type: 'item_reference', id: 'msg_x' }] }, "Item with id 'msg_x' not found"],
])('Responses refuses what it never said: %j', async (fields, message) => {
  await expect(new OpenAI(page().options).responses.create({ model: 'm', ...fields })).rejects.toThrow(
    message,
  );
});
