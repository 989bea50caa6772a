// Google's own client for the Interactions API, through the page.
import { GoogleGenAI, Type } from '@google/genai';
import { expect, test } from 'vitest';
import { readModelCall } from '../../../src/kernel/script/model-routes';
import { endpointModel } from '../../../src/wire/endpoint-model';
import { NO_SECRETS } from '../../../src/wire/secrets';
import { serverOf } from '../../../src/wire/servers';
import { Chat } from '../../support/agent';
import { posting } from '../../support/posting';
import { newTransport } from '../../support/transport';

const PARAMETERS = { type: 'object', properties: { a: { type: 'number' } } };
const tools = [{ type: 'function', name: 'add', description: 'Adds.', parameters: PARAMETERS }];
const GO = { model: 'own', input: 'Go', tools };
const text = (said) => ({ type: 'text', text: said });
const says = (content, more = {}, finish_reason = 'stop') => ({
  choices: [{ message: { content, ...more }, finish_reason }],
  usage: { prompt_tokens: 7, completion_tokens: 5, completion_tokens_details: { reasoning_tokens: 2 } },
});
const asks = (...texts) => {
  const tool_calls = texts.map((each, at) => ({ id: `id${at}`, function: { name: 'add', arguments: each } }));
  return says('Adding now', { tool_calls }, 'tool_calls');
};
const resultOf = ({ id, name }, result) => ({ type: 'function_result', call_id: id, name, result });
const server = serverOf({ id: 'interactions' });
const decode = (body) => server.decodeRequest({ url: '', body: { model: 'own', input: 'Go', ...body } });

async function run(replies, work, endpoint = {}) {
  const bodies = [];
  const transport = newTransport(async (_, { body }) => {
    bodies.push(JSON.parse(body));
    const reply = replies.shift();
    return reply instanceof Response ? reply : Response.json(reply);
  });
  const chat = new Chat(
    endpointModel({ baseUrl: 'http://127.0.0.1/v1', model: 'chosen', ...endpoint }, NO_SECRETS, transport),
  );
  let heard;
  await chat.runScript(
    posting(async ({ post }) => {
      const fetch = async (request) => {
        const {
          status,
          headers,
          text: body,
        } = await post(new URL(request.url).pathname, await request.text());
        return new Response(body, { status, headers });
      };
      const ai = new GoogleGenAI({ apiKey: 'own', httpOptions: { baseUrl: 'http://127.0.0.1:9', fetch } });
      heard = await work((params) => ai.interactions.create(params)).catch((error) => error);
    }),
  );
  const notCarried = chat.path
    .at(-1)
    .program.output.flatMap(({ notice, subject }) => (notice === 'not-carried' ? subject : []));
  return { chat, bodies, heard, notCarried };
}

async function eventsOf(stream) {
  const events = [];
  for await (const event of await stream) events.push(event);
  return events;
}

const HISTORY = [
  { role: 'user', content: 'Go' },
  {
    role: 'assistant',
    content: 'Adding now',
    tool_calls: [
      { id: 'id0', function: { name: 'add', arguments: '{"a":1}' } },
      { id: 'id1', function: { name: 'add', arguments: '{"a":2}' } },
    ],
  },
  { role: 'tool', tool_call_id: 'id0', content: 'one' },
  { role: 'tool', tool_call_id: 'id1', content: '{"sum":2}' },
];

test.each([
  ['by its id', ({ id }, results) => ({ previous_interaction_id: id, input: results })],
  [
    'with its steps',
    ({ steps }, results) => ({
      store: false,
      input: [{ type: 'user_input', content: [text('Go')] }, ...steps, ...results],
    }),
  ],
])('a loop goes on from an interaction %s, and is drawn once', async (_, goOn) => {
  const { chat, bodies, heard, notCarried } = await run(
    [asks('{"a":1}', '{"a":2}'), says('Done')],
    async (create) => {
      const first = await create(GO);
      const [, one, two] = first.steps;
      return [
        first,
        await create({ ...GO, ...goOn(first, [resultOf(one, [text('one')]), resultOf(two, { sum: 2 })]) }),
      ];
    },
  );
  expect(heard).toMatchObject([
    {
      status: 'requires_action',
      steps: [
        { type: 'model_output', content: [text('Adding now')] },
        { type: 'function_call', id: 'id0', name: 'add', arguments: { a: 1 } },
        { type: 'function_call', id: 'id1', name: 'add', arguments: { a: 2 } },
      ],
    },
    {
      status: 'completed',
      output_text: 'Done',
      usage: { total_input_tokens: 7, total_output_tokens: 3, total_thought_tokens: 2, total_tokens: 12 },
    },
  ]);
  expect(bodies[1]).toMatchObject({
    model: 'chosen',
    messages: HISTORY,
    tools: [{ function: { name: 'add', description: 'Adds.', parameters: PARAMETERS } }],
  });
  expect([chat.kinds, notCarried]).toEqual(['human ai tool tool ai halt', []]);
});

test('a stream gives each step in pieces, and can be gone on from', async () => {
  const { bodies, heard } = await run([asks('{"a":1}', '{"a":2}'), says('Done')], async (create) => {
    const events = await eventsOf(create({ ...GO, stream: true }));
    const [, one, two] = events.flatMap(({ step }) => step ?? []);
    const input = [resultOf(one, 'one'), resultOf(two, { sum: 2 })];
    await create({ ...GO, previous_interaction_id: events[0].interaction.id, input });
    return events;
  });
  expect(heard.map(({ event_type }) => event_type).join(' ')).toMatch(
    /^interaction.created interaction.status_update (step.start (step.delta )+step.stop ){3}interaction.completed$/,
  );
  const said = (at) =>
    heard.map(({ index, delta }) => (index === at && delta ? (delta.text ?? delta.arguments) : '')).join('');
  expect([0, 1, 2].map(said)).toEqual(['Adding now', '{"a":1}', '{"a":2}']);
  expect(heard.at(-1).interaction.status).toBe('requires_action');
  expect(bodies[1].messages).toMatchObject(HISTORY);
});

test('a signature that the script never saw goes back to Gemini', async () => {
  const signed = { functionCall: { name: 'add', args: { a: 1 } }, thoughtSignature: 'c2ln' };
  const fromGemini = (part) => ({
    candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }],
  });
  const { bodies, heard } = await run(
    [fromGemini(signed), fromGemini({ text: 'Done' })],
    async (create) => {
      const { id, steps } = await create(GO);
      await create({ ...GO, previous_interaction_id: id, input: resultOf(steps[0], 'one') });
      return steps[0].id;
    },
    { api: 'gemini' },
  );
  expect(bodies[1].contents.slice(1).map(({ parts }) => parts)).toEqual([
    [{ ...signed, functionCall: { ...signed.functionCall, id: heard } }],
    [{ functionResponse: { id: heard, name: 'add', response: { output: 'one' } } }],
  ]);
});

test('a chain keeps every step, but not an earlier system instruction or tools', async () => {
  const { bodies } = await run([says('A'), says('B'), says('C')], async (create) => {
    let { id } = await create({ ...GO, system_instruction: 'Be brief' });
    for (const input of ['Two', [text('Three')]])
      ({ id } = await create({ model: 'own', input, previous_interaction_id: id }));
  });
  expect(bodies[0].messages[0]).toEqual({ role: 'system', content: 'Be brief' });
  expect(bodies[2].messages.map(({ content }) => content)).toEqual(['Go', 'A', 'Two', 'B', 'Three']);
  expect(bodies[2].tools).toBeUndefined();
});

test.each([
  ['is unknown', {}, () => 'v1_other', 'not found in this run'],
  ['was not stored', { store: false }, ({ id }) => id, 'store set to false'],
])('a previous interaction that %s is refused', async (_, first, idOf, words) => {
  const { bodies, heard } = await run([says('A')], async (create) =>
    create({ ...GO, previous_interaction_id: idOf(await create({ ...GO, ...first })) }),
  );
  expect([bodies.length, heard.status, heard.message]).toEqual([1, 400, expect.stringContaining(words)]);
});

test('hosted tools, an agent and a background run are named, and never sent', async () => {
  const hosted = [{ type: 'google_search' }, { type: 'mcp_server', name: 'far', url: 'https://far.invalid' }];
  const { bodies, heard, notCarried } = await run([says('A')], (create) =>
    create({ agent: 'deep-research', background: true, input: 'Go', tools: [...hosted, ...tools] }),
  );
  expect([heard.output_text, notCarried]).toEqual(['A', ['agent', 'background', 'tools[0]', 'tools[1]']]);
  expect(JSON.stringify(bodies)).not.toMatch(/search|far|background/);
});

test.each([
  [undefined, []],
  ['auto', [{ type: 'thought', summary: [text('Let me think')] }]],
])('thinking_summaries %s decides whether thoughts are shown', async (thinking_summaries, thoughts) => {
  const { heard } = await run([says('Cut', { reasoning_content: 'Let me think' }, 'length')], (create) =>
    create({ ...GO, generation_config: { thinking_summaries } }),
  );
  expect([heard.status, heard.steps]).toEqual([
    'incomplete',
    [...thoughts, { type: 'model_output', content: [text('Cut')] }],
  ]);
});

test('failures reach the script in words that name the cause', async () => {
  const refusal = Response.json({ error: { message: 'No such model' } }, { status: 404 });
  const { heard } = await run([refusal, asks('{"a":'), asks('{"a":')], async (create) => [
    await create(GO).catch((error) => error),
    await create(GO).catch((error) => error),
    (await eventsOf(create({ ...GO, stream: true }))).at(-1),
  ]);
  const malformed = expect.stringContaining('Malformed function call: add');
  expect(heard).toMatchObject([
    { status: 404, message: expect.stringContaining('No such model') },
    { status: 400, message: malformed },
    { event_type: 'error', error: { message: malformed } },
  ]);
});

const config = (generation_config) => ({ tools, generation_config });
const JSON_TEXT = { type: 'text', mime_type: 'application/json' };

test.each([
  [
    config({
      temperature: 0,
      top_p: 0.5,
      seed: 3,
      max_output_tokens: 9,
      stop_sequences: ['x'],
      thinking_level: 'low',
    }),
    { temperature: 0, topP: 0.5, seed: 3, maxTokens: 9, stop: ['x'], reasoningEffort: 'low' },
    [],
  ],
  [config({ tool_choice: 'any' }), { toolChoice: 'required' }, []],
  [
    config({ tool_choice: { allowed_tools: { mode: 'any', tools: ['add'] } } }),
    { toolChoice: { name: 'add' } },
    [],
  ],
  [
    config({ tool_choice: { allowed_tools: { mode: 'auto', tools: ['other'] } } }),
    { toolChoice: 'auto' },
    ['generation_config.tool_choice.allowed_tools.tools'],
  ],
  [config({ tool_choice: 'validated' }), {}, ['generation_config.tool_choice']],
  [{ response_format: { ...JSON_TEXT, schema: PARAMETERS } }, { output: { schema: PARAMETERS } }, []],
  [
    { response_format: PARAMETERS, response_mime_type: 'application/json' },
    { output: { schema: PARAMETERS } },
    [],
  ],
  [{ response_format: [JSON_TEXT, { type: 'image' }] }, { output: {} }, ['response_format[1]']],
  [
    { tools: [{ ...tools[0], parameters: { type: Type.OBJECT, properties: { a: { type: Type.NUMBER } } } }] },
    { tools: [{ parameters: PARAMETERS }] },
    [],
  ],
  [
    {
      input: [
        text('See'),
        { type: 'image', mime_type: 'image/png', data: 'AA==' },
        { type: 'video', uri: 'https://a.invalid/v' },
      ],
    },
    {
      messages: [
        {
          parts: [
            text('See'),
            { type: 'image', url: 'data:image/png;base64,AA==' },
            { type: 'opaque', format: 'gemini' },
          ],
        },
      ],
    },
    [],
  ],
  [
    {
      input: [
        { type: 'thought', signature: 'c2ln' },
        { type: 'google_search_call', id: 's' },
      ],
    },
    {},
    ['input[0].signature', 'input[1]'],
  ],
  [
    { input: { ...resultOf({ id: 'c', name: 'add' }, ['a', 'b']), is_error: true } },
    { messages: [{ role: 'tool', callId: 'c', content: '["a","b"]', isError: true }] },
    [],
  ],
])('%j is read, or named as unread', (body, request, unread) => {
  const decoded = decode(body);
  expect([decoded.request, [...decoded.unread.keys()]]).toMatchObject([request, unread]);
});

test('a reply’s image is a block of its output, and another API’s block is left out', () => {
  const foreign = { type: 'opaque', format: 'anthropic', block: { type: 'server_tool_use' } };
  const parts = [{ type: 'image', url: 'data:image/png;base64,AA==' }, foreign];
  const { pieces, leftOut } = server.writeReply({ content: '', parts, calls: [] }, decode({}).request);
  expect([JSON.parse(pieces[0]).steps, leftOut]).toEqual([
    [{ type: 'model_output', content: [{ type: 'image', mime_type: 'image/png', data: 'AA==' }] }],
    [foreign],
  ]);
});

test.each([
  ['/v1/interactions', GO, 'interactions'],
  ['/v1beta1/projects/p/locations/global/interactions', GO, 'interactions'],
  ['/v1/interactions', { input: 'A customer rang' }, undefined],
])('%s with %j goes to %s', (path, body, format) => {
  expect(readModelCall(`https://a.invalid${path}`, JSON.stringify(body))?.format).toBe(format);
});
