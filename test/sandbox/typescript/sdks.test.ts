import { describe, expect, test } from 'vitest';
import { cannedChat } from '../../support/canned-model';
import { asks, says } from '../../support/endpoint';
import { readFixture } from '../../support/fixtures';
import { openTools } from '../../support/sandbox';

const fixture = (name) => readFixture(`sdks/${name}.ts`);
const aiWith = (head, model) => fixture('ai').replace(/.*/, head).replace('openai("gpt-4o")', model);
const agentWith = (model) => fixture('langchain').replace('openai:gpt-4o', model);

test.each([
  ['openai', fixture('openai'), 'api.openai.com/v1/chat/completions', 12],
  ['@anthropic-ai/sdk', fixture('anthropic'), 'api.anthropic.com/v1/messages', 11],
  ['@google/genai', fixture('genai'), 'gemini-2.5-flash:generateContent', 7],
  ['ollama', fixture('ollama'), '11434/api/chat', 7],
  ['ai with OpenAI', fixture('ai'), 'api.openai.com/v1/responses'],
  [
    'ai with Anthropic',
    aiWith('import { anthropic } from "@ai-sdk/anthropic";', 'anthropic("claude-sonnet-4-5")'),
    '/v1/messages',
  ],
  [
    'ai with DeepSeek',
    aiWith('import { deepseek } from "@ai-sdk/deepseek";', 'deepseek("deepseek-chat")'),
    'api.deepseek.com',
  ],
  [
    'ai with Google',
    aiWith('import { google } from "@ai-sdk/google";', 'google("gemini-2.5-flash")'),
    'gemini-2.5-flash:streamGenerateContent',
  ],
  ['ai with a name', aiWith('', '"openai/gpt-4o"'), 'vercel.sh/v1/chat/completions'],
  ['createAgent with OpenAI', fixture('langchain'), 'api.openai.com/v1/responses', 7],
  ['createAgent with Anthropic', agentWith('claude-sonnet-4-5'), 'api.anthropic.com', 7],
  ['createAgent with DeepSeek', agentWith('deepseek:deepseek-chat'), 'api.deepseek.com', 7],
  ['createAgent with Gemini', agentWith('google-genai:gemini-2.5-flash'), ':generateContent', 7],
  ['createAgent with Ollama', agentWith('ollama:qwen3'), '11434/api/chat', 7],
  ['deepagents', fixture('deepagents'), 'api.anthropic.com', 8],
])('%s stops at its first request when loaded, and runs a tool loop', async (_, source, url, line?) => {
  const { workspace, failures, stops } = await openTools({ 'main.ts': source });
  expect(failures).toEqual([]);
  expect(stops).toMatchObject([{ waitsFor: 'model', post: { url: expect.stringContaining(url) } }]);
  expect(stops[0].post.body).toContain('"product"');
  if (line) expect(stops[0].location).toEqual({ file: 'main.ts', line });

  const chat = cannedChat([asks([{ name: 'product', args: { a: 6, b: 7 } }]), says('It is 42.')]);
  await chat.runScript(workspace.script('main.ts'), { file: 'main.ts' });
  expect(chat.last.failure).toBeUndefined();
  expect(chat.printed.trim()).toBe('It is 42.');
  expect(chat.bodies).toHaveLength(2);
  expect(chat.bodies[1].messages.at(-1)).toMatchObject({
    role: 'tool',
    content: expect.stringContaining('42'),
  });
});

const HEAD = { kind: 'head', status: 200, headers: [['content-type', 'application/json']] };
const END = { kind: 'end', text: '' };
const OPENAI = 'import OpenAI from "openai";\nconst ask = { model: "m", messages: [] };\n';
const POST = `const post = (init = {}) => fetch("https://a.invalid/v1/chat/completions", { method: "POST", body: '{"messages":[]}', ...init });\n`;

const replying =
  (content) =>
  async (_, { send }) => {
    send(HEAD);
    send({ kind: 'text', text: JSON.stringify({ choices: [{ message: { role: 'assistant', content } }] }) });
    return END;
  };

/** Runs a script against a page that answers as told. */
async function run(source, answer, onPrinted = (_) => {}) {
  const { workspace } = await openTools({ 'main.ts': source });
  const [printed, questions] = [[], []];
  const failure = await workspace.script('main.ts')({
    signal: new AbortController().signal,
    onOutput: ({ text }) => onPrinted(printed.push(text.trim())),
    onToolUse() {},
    answer: (question, answering) => answer(question, answering, questions.push(question)),
  });
  return { printed, questions, failure };
}

const until = (signal) => new Promise((resolve) => signal.addEventListener('abort', resolve));

describe('a request to a model', () => {
  test('gives each chunk before the next is sent, and keeps the script alive until the last', async () => {
    let wasPrinted;
    const source = `${POST}post().then(async ({ body }) => { for await (const bytes of body) console.log(new TextDecoder().decode(bytes)); });`;
    async function answer(_, { send }) {
      send(HEAD);
      for (const text of ['一', 'two']) {
        send({ kind: 'text', text });
        await new Promise((resolve) => (wasPrinted = resolve));
      }
      return END;
    }
    expect((await run(source, answer, () => wasPrinted())).printed).toEqual(['一', 'two']);
  });

  test('is withdrawn by an abort, before or after the head, and by a cancel', async () => {
    const source = `${POST}const name = (error) => console.log(error.name);
const early = new AbortController(), late = new AbortController();
const waiting = post({ signal: early.signal }).catch(name);
const response = await post({ signal: late.signal });
early.abort();
await waiting;
late.abort();
await response.text().catch(name);
await post({ signal: late.signal }).catch(name);
await (await post()).body.cancel();`;
    const { printed, questions, failure } = await run(source, async (_, { send, withdrawn }, count) => {
      if (count > 1) send(HEAD);
      await until(withdrawn);
      return END;
    });
    expect([printed, questions.length, failure]).toEqual([Array(3).fill('AbortError'), 3, undefined]);
  });

  test('fails as fetch does when the connection breaks, before or after the head', async () => {
    const source = `${POST}const show = (error) => console.log(error.name, error.cause.message);
await post().catch(show);
await post().then(({ body }) => body.getReader().read()).catch(show);`;
    const { printed } = await run(source, async (_, { send }, count) => {
      if (count > 1) send(HEAD);
      return { kind: 'failure', text: 'cut' };
    });
    expect(printed).toEqual(['TypeError cut', 'TypeError cut']);
  });

  test('may be a Request, and may be answered after a later one', async () => {
    let release;
    const second = new Promise((resolve) => (release = resolve));
    const source = `${POST}const request = new Request("https://a.invalid/chat/completions", { method: "POST", body: '{"messages":[1]}' });
for (const response of await Promise.all([post(), fetch(request)])) console.log((await response.json()).choices[0].message.content);`;
    const { printed } = await run(source, async (question, answering, count) => {
      await (count === 1 ? second : release());
      return replying(question.body)(question, answering);
    });
    expect(printed).toEqual(['{"messages":[]}', '{"messages":[1]}']);
  });

  test('that is refused raises the SDK’s own error, at the line that awaited it', async () => {
    const source = `${OPENAI}async function main() {\n  await new OpenAI().chat.completions.create(ask);\n}\nmain();`;
    const { failure } = await run(source, async (_, { send }) => {
      send({ ...HEAD, status: 401 });
      send({ kind: 'text', text: '{"error":{"message":"Wrong key"}}' });
      return END;
    });
    expect(failure).toMatchObject({
      subject: 'AuthenticationError',
      detail: '401 Wrong key',
      location: { line: 4 },
    });
  });

  test('in a tool’s call fails at once, with no second try', async () => {
    const { call, callLogs } = await openTools({
      'main.ts': `import { tool } from "@langchain/core/tools";
import { ChatOpenAI } from "@langchain/openai";
const llm = new ChatOpenAI({ configuration: { fetch: (...args) => (console.log("try"), fetch(...args)) } });
tool(() => llm.invoke("Hi"), { name: "ask", description: "Asks." });`,
    });
    expect((await call('ask')).failure).toEqual({
      code: 'only-in-script',
      location: { file: 'main.ts', line: 3 },
    });
    expect(callLogs).toHaveLength(1);
  });
});

describe('the environment', () => {
  test('gives an SDK what the script assigns, and a missing address still reaches the page', async () => {
    const source = `${OPENAI}await new OpenAI({ baseURL: process.env.MY_BASE_URL }).chat.completions.create(ask);
process.env.OPENAI_BASE_URL = "https://own.invalid/v2";
await new OpenAI().chat.completions.create(ask);`;
    expect((await run(source, replying('Hi'))).questions.map(({ url }) => url)).toEqual([
      'https://stand-in.invalid/chat/completions',
      'https://own.invalid/v2/chat/completions',
    ]);
  });

  test('turns no tracing on, and no tokenizer is fetched', async () => {
    const source = `import { ChatOpenAI } from "@langchain/openai";
process.env.LANGSMITH_TRACING = "true";
const real = (globalThis.real ??= fetch);
globalThis.fetch = (url, init) => (console.log(String(url)), real(url, init));
const llm = new ChatOpenAI();
await llm.invoke("Hi");
console.log(await llm.getNumTokens("12345678"), await llm.getNumTokens("1"));`;
    expect((await run(source, replying('Hi'))).printed).toEqual([
      'https://api.openai.com/v1/chat/completions',
      expect.stringContaining('no tokenizer'),
      '2 1',
    ]);
  });

  test('has ChatOpenAI for a provider that is not here, and says so', async () => {
    const source = `import { initChatModel } from "langchain";
for (const name of ["groq:llama", "qwen-plus"]) console.log((await (await initChatModel(name)).invoke("Hi")).text);`;
    expect((await run(source, replying('Hello'))).printed).toEqual([
      expect.stringContaining('in place of ChatGroq'),
      'Hello',
      expect.stringContaining('no provider for the model qwen-plus'),
      'Hello',
    ]);
  });
});
