// Every hint is followed as its reader would follow it, and the code that comes of that is run.
import { expect, test } from 'vitest';
import { Access } from '../../../src/features/access/feature';
import { RULES } from '../../../src/features/scripts/hint-rules';
import { hintFor } from '../../../src/features/scripts/hints';
import { HOMES, pythonImportToday, typeScriptImportToday } from '../../../src/features/scripts/moved-imports';
import { en, zh } from '../../../src/features/scripts/strings';
import { fileKind } from '../../../src/kernel/source-file';
import { until } from '../../support/computer';
import { HINT_CASES, hintModel } from '../../support/hint-cases';
import { serveHost } from '../../support/network';
import { openTools } from '../../support/sandbox';
import { openFiles, scriptEnd } from '../../support/user';

const unindented = (text = '') => text.replace(/^ +/gm, '');

async function endOf(app, file) {
  app.store.update({ files: [file] });
  app.session.runScript(file.name);
  await until(() => expect(app.session.isRunning).toBe(false));
  return scriptEnd(app, app.session.status);
}

const given = [];

test.each(HINT_CASES)(
  '$code in $file: $broken',
  async ({ code, file, broken, follow, prints, inBrowser, secrets = {} }) => {
    const { app } = await openFiles({}, hintModel);
    const { failure } = await endOf(app, { name: file, source: broken });
    const hint = failure && hintFor(failure, app.store.files);
    expect(hint?.code, JSON.stringify(failure)).toBe(code);
    given.push({ ...hint, language: fileKind(file) });

    const { origin } = await serveHost(() => ({ body: 'reached' }));
    const words = en.hints[code](hint.subject);
    const followed = follow
      ? { name: file, source: follow(hint.today, broken, { words, origin }) }
      : hint.mended;
    expect(unindented(followed.source)).toContain(unindented(hint.today));
    if (inBrowser) return;
    app.part(Access).allow(origin);
    for (const [name, value] of Object.entries(secrets)) app.part(Access).setSecret(name, value);
    expect(await endOf(app, followed)).toMatchObject({
      failure: undefined,
      printed: expect.stringContaining(prints),
    });
  },
);

test('no hint and no rule is without a case above', () => {
  expect(new Set(HINT_CASES.map(({ code }) => code))).toEqual(new Set(Object.keys(en.hints)));
  for (const [language, rules] of Object.entries(RULES)) {
    const hints = given.filter((hint) => hint.language === language);
    const isGiven = ([, code, today]) =>
      hints.some((hint) => hint.code === code && hint.today === today?.replace('$1', hint.subject));
    expect(rules.filter((rule) => !isGiven(rule))).toEqual([]);
  }
});

test('every name that has a new home can be imported from it', async () => {
  const names = (language) => Object.values(HOMES[language]).join(' ').replace(/=\w+/g, '').split(' ');
  const python = pythonImportToday(`from langchain.old import ${names('python')}`);
  const typescript = typeScriptImportToday(`import { ${names('typescript')} } from "langchain/old";`);
  const types = /^(Agent(Action|Finish|Step)|LLMResult|\w+Values)$/;
  const { failures } = await openTools({
    'main.py': python.today,
    'main.ts': `${typescript.today}\nvoid [${names('typescript').filter((name) => !types.test(name))}];`,
  });
  expect([typescript.lost, failures]).toEqual([[], []]);
});

test.each([en, zh])(
  'the console does not send createOpenAIFunctionsAgent to its broken namesake',
  ({ notices }) => {
    const { today } = typeScriptImportToday('import { createOpenAIFunctionsAgent } from "langchain/agents"');
    const [, name, module] = /(\w+) as .*"(.*)"/.exec(today);
    expect(notices['import-moved']('createOpenAIFunctionsAgent', module)).toContain(name);
  },
);

test.each([
  'from langchain.chat_models import ChatOpenAI',
  'from langchain.agents import initialize_agent, Tool, AgentType, tool',
  'from langchain.agents import (\n    AgentExecutor,  # runs it\n    create_structured_chat_agent,\n)',
  'from langchain.tools.render import format_tool_to_openai_function',
  'from langchain.prompts import ChatPromptTemplate, \\\n    MessagesPlaceholder',
  'from langchain.schema import HumanMessage, AgentFinish',
  'from langchain.schema.runnable import RunnablePassthrough',
  'from langchain.callbacks.manager import CallbackManagerForToolRun',
  'from langchain.agents.output_parsers import OpenAIFunctionsAgentOutputParser',
])('%j is mended, and the lines around it stay', async (statement) => {
  const files = [{ name: 'main.py', source: `# above\n${statement}  # beside\n# below` }];
  const { mended } = hintFor((await openTools(files)).failures[0], files);
  expect(mended.source).toMatch(/^# above\nfrom [^#]*\w {2}# beside\n# below$/);
  expect((await openTools([mended])).failures).toEqual([]);
});

test.each([
  ['main.py', 'from langchain.llms import OpenAI', 'from langchain.schema import AIMessage'],
  [
    'main.ts',
    'import { OpenAI } from "langchain/llms/openai";',
    'import { AIMessage } from "langchain/schema";',
  ],
])('a failure in %s gets no hint once its line has changed', async (name, source, other) => {
  const files = [{ name, source }];
  const [failure] = (await openTools(files)).failures;
  expect(hintFor(failure, [hintFor(failure, files).mended])).toBeUndefined();
  expect(hintFor(failure, [{ name, source: other }])).toBeUndefined();
});

test.each([
  ['a.py', 'def f(:\n  pass'],
  ['a.py', 'from langchain_core.tools import Typo'],
  ['a.py', 'import langchain.llms'],
  ['a.ts', 'import "left-pad";'],
  ['a.ts', 'import { tool, Typo } from "langchain";\nvoid Typo;'],
])('an error that no hint knows gets none: %s, %j', async (name, source) => {
  const files = [{ name, source }];
  const { failures } = await openTools(files);
  expect(failures.map((failure) => hintFor(failure, files))).toEqual([undefined]);
});

test('both languages’ hubs give the same prompts, say so, and refuse any other', async () => {
  const names = JSON.stringify([
    'react',
    'react-chat',
    'openai-tools-agent',
    'openai-functions-agent',
    'structured-chat-agent',
  ]);
  const values =
    '{"tools": "T", "tool_names": "N", "input": "I", "agent_scratchpad": [], "chat_history": []}';
  const { app } = await openFiles({}, hintModel);
  const python = await endOf(app, {
    name: 'main.py',
    source: `from langchain_classic import hub
for name in ${names} + ["other"]:
    print(hub.pull("hwchase17/" + name).format(**${values}).replace("[]", ""))`,
  });
  const typescript = await endOf(app, {
    name: 'main.ts',
    source: `import * as hub from "langchain/hub";
for (const name of [...${names}, "other"])
  console.log((await (await hub.pull("hwchase17/" + name)).format(${values})).replaceAll("[]", ""));`,
  });
  expect(python.printed).toContain('Question: I');
  expect(typescript.printed.trim()).toBe(python.printed.split('Traceback')[0].trim());
  for (const { notices, failure } of [python, typescript]) {
    expect(notices).toContain('prompt-replaced');
    expect(failure.detail).toContain('cannot reach the hub to pull hwchase17/other');
  }
});
