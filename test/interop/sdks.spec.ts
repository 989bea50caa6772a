// One script of each SDK runs in the page and at home. The endpoint must get the same, and the script print the same.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseJson } from '../../src/kernel/json';
import { jsonText } from '../../src/kernel/json-text';
import type { App } from '../browser/app';
import { openFiles, runScript } from '../browser/scripts';
import type { ReceivedRequest } from '../support/endpoint';
import { download, openTakeHome, unzipped } from '../support/take-home';
import { playingInAnyFormat } from './any-format';
import { expect, KEY, test } from './interop';
import type { Machine } from './machine';
import type { Turn } from './replies';

interface Script {
  /** The connection's format. */
  api: string;
  turns: Turn[];
  /** Part of what it prints once it has done its work. */
  prints: string;
  expectAlike?: typeof expectSameBodies;
}

const ANSWER = 'Both are sunny. 都是晴天。';
const CHOICE = "Choice(city='Oslo')";
const TASK: Turn = [['task', { subagent_type: 'forecaster', description: 'Look at both.' }]];

/** The scripts share a workspace, so each has its own name for its tool. */
const twice = (tool: string): Turn => ['北京', 'Oslo'].map((city) => [tool, { city }]);
const on = (api: string, turns: Turn[], prints = ANSWER): Script => ({ api, turns, prints });
const DELEGATING = on('anthropic', [TASK, twice('observe'), 'Sunny twice.', ANSWER]);

const PYTHON: Record<string, Script> = {
  'openai_chat.py': on('chat', [twice('weather'), ANSWER], 'Asked twice.'),
  'chat_openai_agent.py': on('chat', [twice('forecast'), ANSWER, '{"city": "Oslo"}'], CHOICE),
  'pydantic_ai_output.py': on(
    'chat',
    [twice('outlook'), [['final_result', { city: 'Oslo' }]], ANSWER],
    CHOICE,
  ),
  'smolagents_code.py': on(
    'chat',
    ['<code>print(climate("北京"))</code>', '<code>final_answer(climate("Oslo"))</code>'],
    'Sunny in Oslo',
  ),
  'ollama_chat.py': { ...on('chat', [twice('conditions'), ANSWER]), expectAlike: expectOllamaCarried },
  'openai_responses.py': on('responses', [twice('look_up'), ANSWER]),
  'openai_agents_handoff.py': on('responses', [[['transfer_to_forecaster', {}]], twice('bulletin'), ANSWER]),
  'anthropic_runner.py': on('anthropic', [twice('report'), ANSWER]),
  'deepagents_task.py': DELEGATING,
  'google_genai_chat.py': on('gemini', [twice('predict'), ANSWER, 'Still sunny.']),
};

const TYPESCRIPT: Record<string, Script> = {
  'openai-chat.ts': on('chat', [twice('weather'), ANSWER]),
  'chat-openai-agent.ts': on('chat', [twice('forecast'), ANSWER, 'Still sunny.']),
  'ai-stream.ts': on('responses', [twice('outlook'), ANSWER]),
  'anthropic-runner.ts': on('anthropic', [twice('report'), ANSWER]),
  'chat-anthropic-agent.ts': on('anthropic', [twice('bulletin'), ANSWER, 'Still sunny.']),
  'deepagents-task.ts': DELEGATING,
  'genai-chat.ts': on('gemini', [twice('predict'), ANSWER], '"finishReason":"STOP"'),
};

/** As text, so that the order of fields and the spelling of numbers count. Gemini names the model in the URL. */
function apartFromModel({ url, headers, text }: ReceivedRequest) {
  const { model, ...body } = parseJson(text).value as Record<string, unknown>;
  const route = url.replace(/^\/v1(beta)?(\/models\/[^:]+)?|\?beta=true$/g, '');
  return { route, betas: headers['anthropic-beta'], body: jsonText(body) };
}

function expectSameBodies(inPage: ReceivedRequest[], atHome: ReceivedRequest[], notices: string[]) {
  expect.soft(inPage.map(apartFromModel)).toEqual(atHome.map(apartFromModel));
  for (const { url, body } of inPage) expect.soft(body.model ?? url).toContain('test-model');
  expect.soft(notices).toEqual(['model-replaced']);
}

/** No connection speaks Ollama's own API, so the page's requests must say the same in Chat Completions. */
function expectOllamaCarried(inPage: ReceivedRequest[], atHome: ReceivedRequest[], notices: string[]) {
  const messageMeaning = ({ role, content, tool_calls = [] }) => ({
    role,
    content: content ?? '',
    calls: tool_calls.map(({ function: { name, arguments: args } }) => [
      name,
      typeof args === 'string' ? JSON.parse(args) : args,
    ]),
  });
  const meaning = ({
    body: { messages, tools, stream, options, temperature, max_tokens },
  }: ReceivedRequest) => ({
    messages: messages.map(messageMeaning),
    tools,
    stream: Boolean(stream),
    temperature: options?.temperature ?? temperature,
    limit: options?.num_predict ?? max_tokens,
  });
  expect.soft(inPage.map(meaning)).toEqual(atHome.map(meaning));
  // `top_k` has no place there.
  expect.soft(notices).toEqual(expect.arrayContaining(['translated', 'not-carried']));
}

/** The scripts name no address and no key, as tutorials do not. */
const variablesFor = (origin: string) => ({
  OPENAI_BASE_URL: `${origin}/v1`,
  ANTHROPIC_BASE_URL: origin,
  GOOGLE_GEMINI_BASE_URL: origin,
  OLLAMA_HOST: origin,
  OPENAI_API_KEY: KEY,
  ANTHROPIC_API_KEY: KEY,
  GEMINI_API_KEY: KEY,
  OPENAI_AGENTS_DISABLE_TRACING: 'true',
});

async function chooseApi(app: App, api: string) {
  const dialog = await app.connection();
  const choice = dialog.getByRole('combobox', { name: /^API/ });
  if (!(await choice.isVisible())) await dialog.getByText('Advanced').click();
  await choice.selectOption(api);
  await app.page.keyboard.press('Escape');
}

/** One workspace and one installation serve them all, since each of those costs more than a run. */
async function compare(app: App, machine: Machine, folder: string, scripts: Record<string, Script>) {
  const read = (name: string) => [
    name,
    readFileSync(join(import.meta.dirname, 'sdks', folder, name), 'utf8'),
  ];
  let play = playingInAnyFormat([]);
  const forPage = await openFiles(app, Object.fromEntries(Object.keys(scripts).map(read)), {
    replies: (request, number) => play(request, number),
  });
  const forHome = await app.serve((request, number) => play(request, number));
  await openTakeHome(app);
  const project = unzipped(await download(app, ['Your script']));
  await app.page.keyboard.press('Escape');

  let connected = 'chat';
  for (const [script, { api, turns, prints, expectAlike = expectSameBodies }] of Object.entries(scripts))
    await test.step(script, async () => {
      play = playingInAnyFormat(turns);
      if (api !== connected) await chooseApi(app, (connected = api));
      const [page, home] = await Promise.all([
        runScript(app, script),
        machine.run(project, {}, { script, variables: variablesFor(forHome.origin), isLocked: true }),
      ]);
      expect.soft(home.code, home.output).toBe(0);
      expect.soft(forHome.requests).toHaveLength(turns.length);
      expect.soft(home.stdout).toContain(prints);
      expect.soft(page.printed).toBe(home.stdout);
      expectAlike(forPage.requests.splice(0), forHome.requests.splice(0), page.notices);
    });
}

test('Python SDKs send and print in the page what they do at home', ({ app, machine }) =>
  compare(app, machine, 'python', PYTHON));

test('TypeScript SDKs send and print in the page what they do at home', ({ app, machine }) =>
  compare(app, machine, 'typescript', TYPESCRIPT));
