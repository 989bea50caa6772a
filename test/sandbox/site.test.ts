import { describe, expect, test } from 'vitest';
import { openTools } from '../support/sandbox';

const place = ({ within, node } = {}) => `${node ?? '-'} ${within ? `${within.name}#${within.callId}` : '-'}`;

/** What the page hears of a script, with the place of each thing. */
async function run(name, source, held = []) {
  const { workspace } = await openTools({ [name]: source });
  const heard = { starts: [], uses: [], questions: [], output: '' };
  const failure = await workspace.script(name)({
    signal: new AbortController().signal,
    heldTools: () => ({ names: held, descriptions: [] }),
    onOutput: ({ text }) => (heard.output += text ?? ''),
    onToolStart: ({ name, callId, input, site }) =>
      heard.starts.push(`${name}#${callId} ${input} ${place(site)}`),
    onToolUse: (use) => heard.uses.push(use),
    async answer(question) {
      heard.questions.push(`${question.name} ${place(question.site)}`);
      return { kind: 'allowed', text: '' };
    },
  });
  expect(failure).toBeUndefined();
  return heard;
}

const TYPESCRIPT = `
import { AIMessage } from '@langchain/core/messages';
import { tool } from '@langchain/core/tools';
import { Command, MemorySaver, MessagesAnnotation, StateGraph, interrupt } from '@langchain/langgraph';
import { ToolNode } from '@langchain/langgraph/prebuilt';
import { z } from 'zod';
const schema = z.object({ n: z.number() });
const graph = (name, node, options) =>
  new StateGraph(MessagesAnnotation).addNode(name, node).addEdge('__start__', name).compile(options);
const asking = (name, ...ns) => ({
  messages: [new AIMessage({ content: '', tool_calls: ns.map((n) => ({ id: 'c' + n, name, args: { n } })) })],
});
const leaf = tool(async ({ n }) => (console.log('leaf'), n), { name: 'leaf', schema });`;

const PYTHON = `
import asyncio
from langchain_core.messages import AIMessage
from langchain_core.tools import tool
from langgraph.checkpoint.memory import MemorySaver
from langgraph.graph import MessagesState, StateGraph
from langgraph.prebuilt import ToolNode
from langgraph.types import Command, interrupt
def graph(name, node, **options):
    return StateGraph(MessagesState).add_node(name, node).add_edge("__start__", name).compile(**options)
def asking(name, *ns):
    return {"messages": [AIMessage("", tool_calls=[{"id": f"c{n}", "name": name, "args": {"n": n}} for n in ns])]}
@tool
async def leaf(n: int):
    "Leaf."
    print("leaf")
    return n`;

const SCRIPTS = {
  'main.ts': {
    parallel: `${TYPESCRIPT}
const sub = tool(async ({ n }) => {
  const work = async () => (await new Promise((go) => setTimeout(go, 9 - n * 4)), await leaf.invoke({ n }), {});
  for await (const _ of await graph('work' + n, work).stream({ messages: [] }));
  return 'done';
}, { name: 'sub', schema });
await graph('tools', new ToolNode([sub])).invoke(asking('sub', 1, 2));
await leaf.invoke({ n: 3 });`,
    nested: `${TYPESCRIPT}
const outer = tool(async ({ n }, config) => (await leaf.invoke({ n }, config), 'done'), { name: 'outer', schema });
await outer.invoke({ type: 'tool_call', id: 'c1', name: 'outer', args: { n: 1 } });`,
    interrupted: `${TYPESCRIPT}
const ask = tool(async () => (await null, console.log('asking'), interrupt('Sure?')), { name: 'ask', schema });
const app = graph('tools', new ToolNode([ask]), { checkpointer: new MemorySaver() });
const config = { configurable: { thread_id: '1' } };
console.log((await app.invoke(asking('ask', 1), config)).__interrupt__[0].value);
await app.invoke(new Command({ resume: 'yes' }), config);`,
  },
  'main.py': {
    parallel: `${PYTHON}
@tool
async def sub(n: int):
    "Sub."
    async def work(state):
        await asyncio.sleep(0.009 - n * 0.004)
        await leaf.ainvoke({"n": n})
    async for _ in graph(f"work{n}", work).astream({"messages": []}): pass
    return "done"
if __name__ == "__main__":
    await graph("tools", ToolNode([sub])).ainvoke(asking("sub", 1, 2))
    await leaf.ainvoke({"n": 3})`,
    nested: `${PYTHON}
@tool
async def outer(n: int):
    "Outer."
    await leaf.ainvoke({"n": n})
    return "done"
await outer.ainvoke({"type": "tool_call", "id": "c1", "name": "outer", "args": {"n": 1}})`,
    interrupted: `${PYTHON}
@tool
def ask(n: int):
    "Ask."
    print("asking")
    return interrupt("Sure?")
app = graph("tools", ToolNode([ask]), checkpointer=MemorySaver())
config = {"configurable": {"thread_id": "1"}}
print(app.invoke(asking("ask", 1), config)["__interrupt__"][0].value)
app.invoke(Command(resume="yes"), config)`,
  },
};

describe.each(Object.entries(SCRIPTS))('%s', (file, scripts) => {
  test('tools that run side by side each keep their own place', async () => {
    const { starts, questions } = await run(file, scripts.parallel, ['leaf']);
    expect(starts.map((start) => start.replace(': ', ':')).sort()).toEqual([
      'leaf# {"n":1} work1 sub#c1',
      'leaf# {"n":2} work2 sub#c2',
      'leaf# {"n":3} - -',
      'sub#c1 {"n":1} tools -',
      'sub#c2 {"n":2} tools -',
    ]);
    expect(questions.sort()).toEqual(['leaf - -', 'leaf work1 sub#c1', 'leaf work2 sub#c2']);
  }, 600_000);

  test('a tool inside a tool is no call of the model’s, and prints for both', async () => {
    const logs = [{ level: 'log', text: 'leaf' }];
    expect((await run(file, scripts.nested)).uses).toMatchObject([
      { name: 'leaf', callId: '', site: { within: { name: 'outer', callId: 'c1' } }, logs },
      { name: 'outer', callId: 'c1', logs },
    ]);
  });

  test('an interrupt is not the failure of the tool that it passes through', async () => {
    const { starts, uses, output } = await run(file, scripts.interrupted);
    expect(output).toBe('asking\nSure?\nasking\n');
    expect(starts).toHaveLength(2);
    expect(uses).toMatchObject([{ outcome: { content: 'yes' }, logs: [{ text: 'asking' }] }]);
  });
});
