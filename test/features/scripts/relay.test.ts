// A script that speaks the connection's format, against a real server.
import { expect, test } from 'vitest';
import { tokensByTurn } from '../../../src/kernel/cost';
import { lastRequest } from '../../../src/kernel/stored-request';
import { endpointModel } from '../../../src/wire/endpoint-model';
import { hostedToolsIn } from '../../../src/wire/hosted-tools';
import { Chat } from '../../support/agent';
import { until } from '../../support/computer';
import { asks, bodyPieces, chunk, says } from '../../support/endpoint';
import { offered, posting, result, system, user } from '../../support/posting';
import { serve } from '../../support/user';

const KEY = 'sk-0123456789abcdefghijklmnopqrstuv';
const PATH = '/v1/chat/completions';
const STREAMED = { model: 'own', messages: [user('Go')], stream: true };

async function run(replies, work, { endpoint = {}, headers = [], settings = {}, ...options } = {}) {
  const { baseUrl, requests } = await serve(replies);
  const transport = { fetch, mends: { read() {}, write() {} } };
  const chat = new Chat(
    endpointModel({ baseUrl, model: 'chosen', ...endpoint }, { key: KEY, headers }, transport),
    settings,
  );
  let heard;
  await chat.runScript(
    posting(async (script) => void (heard = await work(script))),
    options,
  );
  return { chat, requests, heard, notices: chat.last.program.output.map(({ notice }) => notice) };
}

test('only the URL, the key and the model change', async () => {
  const body = (model) =>
    `{"messages":[{"role":"developer","content":"Go","odd":1}],"seed":123456789012345678901,"model":"${model}","top_p":1.0,"enable_thinking":false}`;
  const headers = [
    ['Authorization', 'Bearer own'],
    ['X-Stainless-Lang', 'python'],
  ];
  const { chat, requests, notices } = await run(
    [says('Hi')],
    ({ post }) => post(PATH, body('own'), { headers }),
    {
      endpoint: { extraBody: { top_k: 3 } },
    },
  );
  expect(requests).toMatchObject([{ text: body('chosen'), headers: { authorization: `Bearer ${KEY}` } }]);
  expect(requests[0].headers).not.toHaveProperty('x-stainless-lang');
  expect(JSON.stringify(lastRequest(chat.path).body)).toBe(body('chosen'));
  expect(notices).toEqual(['model-replaced', 'extra-body-unused']);
});

test.each([1, 7, undefined])(
  'the script gets the very bytes of a stream, cut every %s',
  async (byteChunks) => {
    const reply = { sse: [chunk({ content: '你好 s' }), ...asks([{ name: 'add', id: '' }]).sse], byteChunks };
    const { heard, chat } = await run([reply], ({ post }) => post(PATH, STREAMED));
    expect(heard.text).toBe(Buffer.concat(bodyPieces(reply)).toString());
    expect(heard).toMatchObject({ status: 200, broken: undefined });
    expect(chat.kinds).toBe('human ai halt');
  },
);

test('a piece reaches the script before the next is sent, and closing the stream ends the request', async () => {
  const closing = new AbortController();
  const { chat, heard } = await run([{ sse: [chunk({ content: 'One' })], hold: true }], ({ post }) =>
    post(PATH, STREAMED, { onText: () => closing.abort(), withdrawn: closing.signal }),
  );
  expect(heard.text).toContain('One');
  expect(chat.path[1]).toMatchObject({ failure: { code: 'stopped' }, partial: 'One' });
  expect(chat.status).toBe('done');
});

test('an error comes back as it was, with no retry of the page’s and without the key', async () => {
  const refusal = {
    status: 429,
    headers: { 'retry-after': '1', 'x-request-id': KEY, 'openai-organization': 'private' },
    json: { error: { message: `Slow down, ${KEY}`, code: 'rate_limit' } },
  };
  const { chat, heard, requests } = await run([refusal], ({ post }) => post(PATH, STREAMED));
  expect(requests).toHaveLength(1);
  expect(heard.status).toBe(429);
  expect(heard.headers.map(([name]) => name)).toEqual(['content-type', 'retry-after', 'x-request-id']);
  expect(JSON.parse(heard.text).error).toMatchObject({
    code: 'rate_limit',
    message: expect.stringContaining('Slow down'),
  });
  expect(JSON.stringify([heard, chat.conversation])).not.toContain(KEY.slice(3, 16));
  expect([chat.kinds, chat.status]).toEqual(['human halt halt', 'done']);
});

test.each([
  ['a refusal', (error) => ({ status: 403, json: { error } })],
  ['an error event', (error) => ({ sse: [chunk({ content: 'A' }), { error }] })],
])('a secret header of any name is masked in %s', async (_, replyWith) => {
  const value = 'team-9f8e7d6c5b4a';
  const { chat, heard } = await run(
    [replyWith({ message: `No ${value}` })],
    ({ post }) => post(PATH, STREAMED),
    {
      headers: [{ name: 'X-Tenant', value }],
    },
  );
  expect(heard.text).toContain('No ');
  expect(JSON.stringify([heard, chat.conversation])).not.toContain(value);
});

test('of several replies the first is drawn, and only one is requested while a tool may be held', async () => {
  const choices = ['One', 'Two'].map((content, index) => ({
    index,
    message: { content },
    finish_reason: 'stop',
  }));
  const work = ({ post }) => post(PATH, { model: 'own', messages: [user('Go')], n: 2 });
  const { chat, heard, notices } = await run([{ json: { choices } }], work);
  expect(JSON.parse(heard.text).choices).toEqual(choices);
  expect(chat.steps('ai')).toMatchObject([{ text: 'One' }]);
  expect(notices).toContain('first-reply-drawn');

  const held = await run([says('One')], work, { settings: { askBefore: ['send'] } });
  expect(held.requests[0].body).not.toHaveProperty('n');
  expect(held.chat.last.program.output).toContainEqual(
    expect.objectContaining({ notice: 'not-carried', subject: 'n' }),
  );
});

test.each([
  [false, { sse: says('Hi').sse }, 'application/json'],
  [true, { json: says('Hi').whole }, 'text/event-stream'],
])(
  'a server that ignores stream: %s is answered in the form that was asked for',
  async (stream, reply, type) => {
    const { heard, notices } = await run([reply], ({ post }) => post(PATH, { ...STREAMED, stream }));
    expect(heard.headers).toEqual([['content-type', type]]);
    expect(heard.text).toMatch(stream ? /^data: .*"content":"Hi"/s : /^\{.*"content":"Hi"/s);
    expect(notices).toContain('reply-reshaped');
  },
);

const spelled = says(`It is ${KEY}.`.match(/.{1,3}/g));
test.each([
  [
    'in an error event',
    { sse: [chunk({ content: 'A' }), { error: { message: `Bad ${KEY}` } }], byteChunks: 9 },
    PATH,
  ],
  ['over many events', { raw: bodyPieces(spelled).map(String) }, PATH],
  ['over many events that come at once', spelled, PATH],
  ['over many events, in translation', { raw: bodyPieces(spelled).map(String) }, '/v1/responses'],
])('the key does not reach the script %s', async (_, reply, path) => {
  const { heard } = await run([reply], ({ post }) => post(path, { ...STREAMED, input: 'Go' }));
  const spoken = [...heard.text.matchAll(/"(?:content|delta)":"([^"]*)"/g)].map(([, text]) => text).join('');
  expect(heard.text + spoken).not.toContain(KEY.slice(0, 9));
  expect(heard.status).toBe(200);
});

test('a connection that breaks is a broken connection to the script', async () => {
  const { heard } = await run([{ sse: [chunk({ content: 'One' })], cut: true }], ({ post }) =>
    post(PATH, STREAMED),
  );
  expect(heard.broken).toBeTruthy();
});

test('an uncaught refusal is the run’s end, and another exception is not taken for it', async () => {
  const ending = async (detail) => {
    const { baseUrl } = await serve([{ status: 401, json: { error: { message: 'Wrong key' } } }]);
    const chat = new Chat(
      endpointModel({ baseUrl, model: 'm' }, { key: '', headers: [] }, { fetch, mends: { read() {} } }),
    );
    await chat.runScript(
      posting(async ({ post }) => (await post(PATH, STREAMED), { code: 'exception', detail })),
    );
    return chat.steps('halt').map(({ failure }) => failure.code);
  };
  expect(await ending("Error code: 401 - {'error': …}")).toEqual(['http']);
  expect(await ending('division by zero')).toEqual(['http', 'exception']);
});

test('an id that the server repeats still finds its result', async () => {
  const calling = (a) => asks([{ name: 'add', args: { a }, id: 'call_0' }]);
  const { chat } = await run([calling(1), calling(2), says('Done')], async ({ ask }) => {
    const messages = [user('Go')];
    for (let reply; (reply = await ask(messages, { tools: offered('add') })).tool_calls;)
      messages.push(reply, result(reply.tool_calls[0], reply.tool_calls[0].function.arguments));
  });
  expect(chat.kinds).toBe('human ai tool ai tool ai halt');
  expect(chat.steps('tool').map(({ callId }) => callId)).toEqual(
    chat.steps('ai').flatMap(({ calls }) => calls.map(({ id }) => id)),
  );
});

test('requests run at the same time, and each is stored as it was sent', async () => {
  const texts = ['A', 'B', 'C'];
  let arrived = 0;
  const { chat } = await run(
    async ({ body }) => {
      arrived++;
      await until(() => expect(arrived).toBe(3));
      return says(`Heard ${body.messages[0].content}`);
    },
    ({ ask }) => Promise.all(texts.map((text) => ask([user(text)]))),
  );
  for (const reply of chat.steps('ai')) {
    const { body } = lastRequest(chat.path.slice(0, chat.path.indexOf(reply) + 1));
    expect(reply.text).toBe(`Heard ${body.messages[0].content}`);
  }
  expect(chat.steps('ai')).toHaveLength(3);
});

test('a tool that the provider runs itself is sent only with permission', async () => {
  const searching = ({ post }) => post(PATH, { ...STREAMED, enable_search: true });
  const refused = await run([], searching);
  expect([refused.requests, refused.heard.status, refused.notices]).toEqual([
    [],
    403,
    ['hosted-tool-refused'],
  ]);
  const allowed = await run([says('Hi')], searching, {
    allowsHostedTool: (name) => name === 'enable_search',
  });
  expect(allowed.requests).toHaveLength(1);
});

test.each([
  [{ tools: [...offered('web_search'), { name: 'a', input_schema: {} }, { type: 'bash_20250124' }] }, []],
  [{ tools: [{ functionDeclarations: [{}], googleSearch: null }], enable_search: false }, []],
  [{ tools: [{ type: 'web_search_20250305', name: 'web_search' }] }, ['web_search_20250305']],
  [{ tools: [{ type: 'mcp', server_url: 'https://a.invalid/mcp' }] }, ['mcp https://a.invalid/mcp']],
  [{ mcp_servers: [{ url: 'https://b.invalid' }] }, ['mcp https://b.invalid']],
  [
    { tools: [{ type: 'builtin_function', function: { name: '$web_search' } }] },
    ['builtin_function $web_search'],
  ],
  [{ tools: { functionDeclarations: [], url_context: {} } }, ['url_context']],
  [{ tools: [{ type: 'namespace', tools: [{ type: 'unheard_of' }] }] }, ['unheard_of']],
  [{ input: [{ type: 'additional_tools', tools: [{ type: 'web_search' }] }] }, ['web_search']],
  [{ web_search_options: {} }, ['web_search_options']],
])('the hosted tools of %j are %j', (body, names) => {
  expect(hostedToolsIn(body)).toEqual(names);
});

test('a question that is sent as plain text counts as a message', async () => {
  const output = [{ type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Hi' }] }];
  const body = {
    model: 'chosen',
    input: 'A question. '.repeat(50),
    tools: [{ type: 'function', name: 'add' }],
  };
  const { chat } = await run(
    [
      {
        json: {
          object: 'response',
          status: 'completed',
          output,
          usage: { input_tokens: 200, output_tokens: 1 },
        },
      },
    ],
    ({ post }) => post('/v1/responses', body),
    { endpoint: { api: 'responses' } },
  );
  const [{ fresh, tools, step }] = tokensByTurn(chat.path);
  expect(fresh).toBeGreaterThan(tools);
  expect(step.traffic.request.added).toHaveLength(1);
  expect(lastRequest(chat.path).body).toEqual(body);
});

test('what the server remembers by previous_response_id counts as history', async () => {
  const output = [{ type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Hi' }] }];
  const replies = [1000, 1010, 1020].map((input_tokens, turn) => ({
    json: {
      id: `resp_${turn}`,
      object: 'response',
      status: 'completed',
      output,
      usage: { input_tokens, output_tokens: 1 },
    },
  }));
  const { chat } = await run(
    replies,
    async ({ post }) => {
      await post('/v1/responses', { model: 'own', input: 'word'.repeat(1000) });
      for (const previous_response_id of ['resp_0', 'resp_1'])
        await post('/v1/responses', { model: 'own', input: 'Again', previous_response_id });
    },
    { endpoint: { api: 'responses' } },
  );
  const [first, ...later] = tokensByTurn(chat.path);
  expect(first).toMatchObject({ history: 0, fresh: 1000 });
  expect(later.map(({ history }) => history >= 990)).toEqual([true, true]);
  expect(later.map(({ fresh }) => fresh > 0 && fresh < 20)).toEqual([true, true]);
});

const ANTHROPIC_HI = { type: 'message', content: [{ type: 'text', text: 'Hi' }], stop_reason: 'end_turn' };
const GEMINI_HI = { candidates: [{ content: { parts: [{ text: 'Hi' }] }, finishReason: 'STOP' }] };
test.each([
  ['anthropic', ANTHROPIC_HI],
  ['gemini', GEMINI_HI],
])('a system message that %s moves to the top is named, and one that was there is not', async (api, json) => {
  const moves = async (messages) => {
    const { chat, notices } = await run([{ json }], ({ ask }) => ask(messages), { endpoint: { api } });
    const [{ notes }] = chat.steps('ai');
    return [notices.includes('system-moved'), notes.some(({ code }) => code === 'sent-system-first')];
  };
  expect(await moves([system('A'), user('Go'), system('B')])).toEqual([true, true]);
  expect(await moves([system('A'), system('B'), user('Go')])).toEqual([false, false]);
});

test('a script’s legacy functions are offered as tools where the API has none', async () => {
  const replyWith = (block, stop_reason) => ({ json: { type: 'message', content: [block], stop_reason } });
  const functions = offered('add').map((tool) => tool.function);
  const { chat, heard, requests } = await run(
    [
      replyWith({ type: 'tool_use', id: 'toolu_1', name: 'add', input: { a: 1 } }, 'tool_use'),
      replyWith({ type: 'text', text: 'Two' }, 'end_turn'),
    ],
    async ({ ask }) => {
      const reply = await ask([user('Go')], { functions });
      await ask([user('Go'), reply, { role: 'function', name: 'add', content: '2' }], { functions });
      return reply;
    },
    { endpoint: { api: 'anthropic' } },
  );
  expect(heard.function_call).toEqual({ name: 'add', arguments: '{"a":1}' });
  const { tools, tool_choice, messages } = requests[1].body;
  expect([tools[0].name, tool_choice.disable_parallel_tool_use]).toEqual(['add', true]);
  expect(messages[2].content).toEqual([
    { type: 'tool_result', tool_use_id: messages[1].content[0].id, content: '2' },
  ]);
  expect(messages[1].content[0].id).toBeTruthy();
  expect(chat.kinds).toBe('human ai tool ai halt');
});
