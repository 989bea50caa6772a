// The tool list follows a script's requests, and the page's own loop goes on with those tools.
import { expect, test } from 'vitest';
import { until } from '../support/computer';
import { asks, says } from '../support/endpoint';
import {
  ask,
  heldCall,
  openFiles,
  printedSoFar,
  runScript,
  scriptEnd,
  sourceFiles,
  toolNames,
  tryTool,
} from '../support/user';

/** Calls the last tool that is offered, and then repeats its result. */
const callsLast = ({ body: { messages, tools } }) =>
  messages.at(-1).role === 'user' && tools
    ? asks([{ name: tools.at(-1).function.name, args: { n: 3 } }])
    : says(`Heard ${messages.at(-1).content}`);

const sentNames = (request) => request.body.tools.map((tool) => tool.function.name);

const listed = async ({ toolbox }, name) => {
  await toolbox.settled();
  return toolbox.tools.find(({ spec }) => spec.name === name);
};

/** Its first request offers nothing, so loading cannot see the tools. */
const late = (...turns) => `import OpenAI from "openai";
const client = new OpenAI();
const schema = (name, description = "Does it.") =>
  ({ type: "function", function: { name, description, parameters: { type: "object", properties: { n: { type: "number" } } } } });
const offer = (...tools) =>
  client.chat.completions.create({ model: "m", messages: [{ role: "system", content: "Hi" }], ...(tools.length && { tools }) });
await offer();
${turns.join('\n')}`;

const DOUBLING = `function double({ n }) { return n * 2; }\nawait offer(schema("double"));`;

test('a follow-up is sent with the plain function that the quickstart offers, and runs it', async () => {
  const { app, requests } = await openFiles(
    {
      'main.py': `from langchain.agents import create_agent

def triple(n: int) -> int:
    """Triple a number."""
    return n * 3

agent = create_agent("openai:gpt-4o", tools=[triple])
await agent.ainvoke({"messages": "Go"})`,
    },
    callsLast,
  );
  expect(toolNames(app)).toEqual(['triple']);
  expect(requests).toEqual([]);

  await runScript(app, 'main.py');
  await ask(app, 'Again', 'Heard 9');
  expect(requests).toHaveLength(4);
  expect(requests[2].body.tools).toEqual(requests[0].body.tools);
});

test('tools that only a run offers are listed after it, and after a reload', async () => {
  const { app, tab, requests } = await openFiles({ 'main.ts': late(DOUBLING) }, callsLast);
  expect(toolNames(app)).toEqual([]);
  await runScript(app, 'main.ts');
  await until(() => expect(toolNames(app)).toEqual(['double']));
  expect((await listed(app, 'double')).offer).toEqual({ file: 'main.ts' });

  const reloaded = (await tab.reload()).app;
  expect((await listed(reloaded, 'double')).offer).toEqual({ file: 'main.ts', isEarlier: true });
  await ask(reloaded, 'Again', 'Heard 6');
  expect(sentNames(requests.at(-1))).toEqual(['double']);
});

test('an edit changes the code that runs, and a tool that it removes leaves the list', async () => {
  const { app } = await openFiles({ 'main.ts': late(DOUBLING) }, callsLast);
  const write = (source) => app.store.update({ files: sourceFiles({ 'main.ts': source }) });
  await runScript(app, 'main.ts');

  write(late(DOUBLING.replace('* 2', '* 20')));
  expect(await tryTool(app, 'double', { n: 2 })).toMatchObject({ content: '40' });
  write(late(DOUBLING.replace('{ n }', 'other')));
  expect(await listed(app, 'double')).not.toHaveProperty('call');
  write(late());
  expect(await listed(app, 'double')).toBeUndefined();
});

test('after an edit, the request that loading sees replaces that of the run', async () => {
  const first = (...names) =>
    late(`await offer(${names.map((name) => `schema("${name}")`)});\n// a, b`).replace('await offer();', '');
  const { app } = await openFiles({ 'main.ts': first('a', 'b') }, callsLast);
  await runScript(app, 'main.ts');
  app.store.update({ files: sourceFiles({ 'main.ts': first('a') }) });
  await app.toolbox.settled();
  expect(toolNames(app)).toEqual(['a']);
});

test('of two schemas under one name, the later is listed, and says so', async () => {
  const { app } = await openFiles(
    { 'main.ts': late('await offer(schema("find", "Old."));', 'await offer(schema("find", "New."));') },
    callsLast,
  );
  await runScript(app, 'main.ts');
  expect(await listed(app, 'find')).toMatchObject({
    spec: { description: 'New.' },
    offer: { isRedefined: true },
  });
  expect(app.toolbox.status).toBe('ready');
});

test('a sub-agent’s tools are listed, and a follow-up is sent without them', async () => {
  const { app, requests } = await openFiles(
    {
      'main.ts': `import { createAgent, tool } from "langchain";
import { z } from "zod";
const schema = z.object({ n: z.number() });
const count = tool(({ n }) => n * 48, { name: "count", description: "Counts.", schema });
const keeper = createAgent({ model: "openai:m", tools: [count] });
const ask = tool(async () => (await keeper.invoke({ messages: "Count" })).messages.at(-1).text, { name: "ask", description: "Asks.", schema });
await createAgent({ model: "openai:m", tools: [ask] }).invoke({ messages: "Go" });`,
    },
    (request) => (request.body.messages.at(-1).content === 'Thanks' ? says('Welcome') : callsLast(request)),
  );
  await runScript(app, 'main.ts');
  expect((await listed(app, 'count')).offer).toEqual({ file: 'main.ts', within: 'ask' });
  await ask(app, 'Thanks', 'Welcome');
  expect(sentNames(requests.at(-1))).toEqual(['ask']);
  expect(await tryTool(app, 'count', { n: 2 })).toMatchObject({ content: '96' });
});

test('a tool inside main() is listed after the run, with its code', async () => {
  const { app } = await openFiles(
    {
      'main.py': `import asyncio
from langchain.agents import create_agent

async def main():
    factor = 5
    def scale(n: int) -> int:
        """Scale a number."""
        return n * factor
    await create_agent("openai:gpt-4o", tools=[scale]).ainvoke({"messages": "Go"})

if __name__ == "__main__":
    asyncio.run(main())`,
    },
    callsLast,
  );
  expect(toolNames(app)).toEqual([]);
  await runScript(app, 'main.py');
  expect(await listed(app, 'scale')).toMatchObject({ location: { line: 6 }, origin: { form: 'function' } });
  expect(await tryTool(app, 'scale', { n: 2 })).toMatchObject({ content: '10' });
});

test('a raw schema that asks first holds the script back', async () => {
  const source = late('await offer(schema("send"));\nconsole.log("SENT");').replace('"system"', '"user"');
  const { app } = await openFiles({ 'main.ts': source }, callsLast, { settings: { askBefore: ['send'] } });
  app.session.runScript('main.ts');
  const held = await heldCall(app);
  expect(await printedSoFar(app)).toBe('');
  held.answer();
  expect((await scriptEnd(app)).printed).toBe('SENT\n');
  expect(await listed(app, 'send')).toBeDefined();
  expect(app.store.settings.askBefore).toEqual(['send']);
});
