// Run script in the whole app.
import { expect, onTestFinished, test, vi } from 'vitest';
import { describeFailure } from '../../../src/playground/common/describe-failure';
import { IMPORTS, plainTool } from '../../support/weather-tools';
import { until } from '../../support/computer';
import {
  heldCall,
  openFiles,
  printedSoFar,
  runScript,
  scriptEnd,
  sourceFiles,
  toolNames,
  tryTool,
} from '../../support/user';
import { asks, says } from '../../support/endpoint';
import { readFixture } from '../../support/fixtures';
import { obliging } from '../../support/obliging-model';

/** Gives the function that lets the time limit of whatever starts from now on pass at once. */
function controlTime(app) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  return () => vi.advanceTimersByTime(app.store.settings.toolTimeoutMs + 1);
}

const QUICK = { 'quick.ts': IMPORTS + plainTool('quick', 'return "quick";') };

/** A sandbox answers in order, so after this call, a script that was out of time has been ended. */
const afterRoundTrip = async (app) => expect(await tryTool(app, 'quick')).toMatchObject({ content: 'quick' });

const chat = (body) =>
  `import { ChatOpenAI } from "@langchain/openai";\nconst llm = new ChatOpenAI();\n${body}`;

const mailing = (name) => `import { tool, createAgent } from "langchain";
import { z } from "zod";
const send = tool(() => (console.log("SENT"), "Sent"), {
  name: ${name},
  description: "Sends the mail.",
  schema: z.object({}),
});
await createAgent({ model: "openai:any", tools: [send] }).invoke({ messages: "Go" });`;

const openMail = (more = {}) =>
  openFiles(
    { 'main.ts': mailing('"send"'), ...more },
    ({ body: { messages, tools } }) =>
      messages.at(-1).role === 'tool'
        ? says(messages.at(-1).content)
        : asks([{ name: tools[0].function.name }]),
    { settings: { askBefore: ['send'] } },
  );

test('TypeScript agents run unchanged, and only when asked to', async () => {
  const { app, requests } = await openFiles({ 'agents.ts': readFixture('scripts/agents.ts') }, obliging);
  expect(toolNames(app)).toEqual(['product']);
  expect(requests).toEqual([]);

  const { printed, notices, kinds } = await runScript(app, 'agents.ts');
  expect(printed).toBe('Heard: 42\n'.repeat(5));
  expect(kinds).toBe('human ai tool ai '.repeat(5).trim());
  expect(new Set(notices)).toEqual(new Set(['model-replaced', 'translated', 'import-moved']));
});

test('a script obeys the turn limit and Stop', async () => {
  const { app, requests } = await openFiles(
    {
      'greedy.ts': chat('for (;;) try { await llm.invoke("more"); } catch {}'),
      'held.ts': chat('await llm.invoke("hold");'),
    },
    ({ body }) => (body.messages[0].content === 'hold' ? { sse: [], hold: true } : says('Yes.')),
    { settings: { maxTurns: 3 } },
  );
  const { failure } = await runScript(app, 'greedy.ts', 'stopped');
  expect(describeFailure(app.t(), failure)).toContain('turn limit');
  expect(requests).toHaveLength(3);

  app.session.runScript('held.ts');
  await until(() => expect(requests).toHaveLength(4));
  await app.session.stop();
  await scriptEnd(app, 'stopped');
});

test('a script obeys the time limit, and waiting for a model costs it no time', async () => {
  const { app } = await openFiles(
    {
      ...QUICK,
      'patient.ts': chat('console.log((await llm.invoke("slow")).text);'),
      'stuck.ts': chat('await llm.invoke("once");\nconsole.log("before");\nfor (;;);'),
    },
    async ({ body }) => {
      if (body.messages[0].content === 'slow') {
        passLimit();
        await afterRoundTrip(app);
      }
      return says('Yes.');
    },
  );
  const passLimit = controlTime(app);
  expect((await runScript(app, 'patient.ts')).printed).toBe('Yes.\n');

  app.session.runScript('stuck.ts');
  await until(() => expect(app.session.console.output?.at(-1)).toMatchObject({ text: 'before\n' }));
  passLimit();
  const { printed, failure } = await scriptEnd(app, 'failed');
  expect(printed).toBe('before\n');
  expect(describeFailure(app.t(), failure)).toContain('ran out of time');
});

test('an SDK may sleep past the time limit before it tries a failed request again', async () => {
  const source = `import OpenAI from "openai";
const reply = await new OpenAI().chat.completions.create({ model: "m", messages: [{ role: "user", content: "Hi" }] });
console.log(reply.choices[0].message.content);`;
  const busy = {
    status: 429,
    headers: { 'retry-after': '1', 'access-control-expose-headers': '*' },
    json: {},
  };
  const { app, requests } = await openFiles({ ...QUICK, 'main.ts': source }, [busy, says('Yes.')]);
  const passLimit = controlTime(app);
  app.session.runScript('main.ts');
  await until(() => expect(requests).toHaveLength(1));
  await afterRoundTrip(app);
  passLimit();
  expect((await scriptEnd(app)).printed).toBe('Yes.\n');
});

test('a tool that asks first waits past the time limit, and runs once approved', async () => {
  const { app, requests } = await openMail(QUICK);
  const passLimit = controlTime(app);
  app.session.runScript('main.ts');
  const held = await heldCall(app);
  passLimit();
  await afterRoundTrip(app);
  expect(await printedSoFar(app)).toBe('');
  expect(requests).toHaveLength(1);
  held.answer();
  expect((await scriptEnd(app)).printed).toBe('SENT\n');
  expect(app.conversations.path.at(-2).text).toBe('Sent');
});

test('a rename keeps the approval, through broken code and a reload', async () => {
  const { tab } = await openMail();
  const write = ({ store }, name) => store.update({ files: sourceFiles({ 'main.ts': mailing(name) }) });
  const toolsAre = ({ toolbox }, status) => until(() => expect(toolbox.status).toBe(status));
  write(tab.app, '"ma');
  await toolsAre(tab.app, 'error');
  const { app } = await tab.reload();
  await toolsAre(app, 'error');
  write(app, '"mail"');
  await until(() => expect(app.store.settings.askBefore).toContain('mail'));

  app.session.runScript('main.ts');
  (await heldCall(app)).answer({ code: 'rejected', detail: 'Not today' });
  expect((await scriptEnd(app)).printed).toBe('');
  expect(app.conversations.path.at(-2).text).toContain('Their reason: Not today');
});
