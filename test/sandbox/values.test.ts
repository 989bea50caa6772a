// What reaches a tool, when, and what comes back, through the page's adapters and both real runtimes.
import { openTools } from '../support/sandbox';
import { describe, expect, test } from 'vitest';
import { resultStep } from '../../src/kernel/call-tool';
import { succeed } from '../../src/kernel/failure';
import { parseJson } from '../../src/kernel/json';
import { fingerprint } from '../../src/kernel/renames/fingerprint';
import { Chat } from '../support/agent';
import { cannedModel } from '../support/canned-model';
import { asks, says } from '../support/endpoint';

const ID = '110101199003074518';
const NEXT_ID = '110101199003074519';
const json = (text) => parseJson(text).value;
const PYTHON =
  'from typing import *\nfrom langchain_core.tools import *\nfrom langchain_core.messages import *\n';
const TYPESCRIPT =
  'import { tool } from "@langchain/core/tools"; import { ToolMessage } from "@langchain/core/messages"; import { z } from "zod";\n';

const python = (source, options?) => openTools({ 'main.py': PYTHON + source }, options);
const typescript = (source, options?) => openTools({ 'main.ts': TYPESCRIPT + source }, options);
const calling = (name, text, id = 'c1') => asks([{ id, name, args: text }]);

async function runScript({ workspace, tools }, replies = [], { settings = {}, ...options } = {}) {
  const { file } = tools[0].location;
  const model = cannedModel([...replies, says('Done.')]);
  const chat = await new Chat(model, settings).runScript(workspace.script(file), { file, ...options });
  return Object.assign(chat, { bodies: model.bodies });
}

describe('exact numbers', () => {
  const SHOW = `
@tool(response_format="content_and_artifact")
def show(value: Any = 2.0, kind: Literal[${ID}, 1] = 1):
    "Shows."
    return repr(value), {"value": value}
`;

  test('Python gets, gives and describes them digit for digit', async () => {
    const { call, tools } = await python(SHOW);
    const value = `{"__proto__":[${ID},2.0,7]}`;
    const { content, artifact } = await call('show', json(`{"value":${value}}`));
    expect(content).toBe(`{'__proto__': [${ID}, 2.0, 7]}`);
    expect(JSON.stringify(artifact)).toBe(`{"value":${value}}`);
    expect(JSON.stringify(tools[0].spec)).toMatch(new RegExp(`"default":2\\.0.*"enum":\\[${ID},1]`));
    const { failure } = await call('show', json(`{"value":${'9'.repeat(5000)}}`));
    expect(failure).toMatchObject({ code: 'exception', subject: 'ValueError' });
  }, 600_000);

  test('a Decimal parameter gets every digit, and so does an int that was sent with a point', async () => {
    const { call } = await python(`from decimal import Decimal
@tool
def pay(amount: Decimal, id: int, rate: float):
    "Pays."
    return f"{amount} {id} {rate!r}"`);
    const args = json(`{"amount":12345678901234567.89,"id":${ID}.0,"rate":0.10000000000000001}`);
    expect((await call('pay', args)).content).toBe(`12345678901234567.89 ${ID} 0.1`);
  }, 600_000);

  test('a Python script keeps them in its requests, its tools and its MCP calls', async () => {
    const served = [];
    const serve = async (input) => {
      served.push(JSON.stringify(input));
      const lent = {
        tools: [{ id: 'far', server: 'demo', tool: { name: 'far', inputSchema: { type: 'object' } } }],
        notices: [],
      };
      return succeed(input.list ? lent : { result: { content: [], structuredContent: json(`[${ID},1.0]`) } });
    };
    const script = await python(
      `${SHOW}
from langchain_openai import ChatOpenAI
from langchain_mcp_adapters.client import MultiServerMCPClient
llm = ChatOpenAI(temperature=0).bind_tools([show])
messages = [HumanMessage("Go")]
while (reply := await llm.ainvoke(messages)).tool_calls:
    messages += [reply, show.invoke(reply.tool_calls[0])]
[far] = await MultiServerMCPClient({}).get_tools()
print((await far.ainvoke({"type": "tool_call", "id": "m", "args": {"n": [${ID}, 2.0]}})).artifact)`,
      { capabilities: { mcp: { serve } } },
    );
    const sent = [`{"value":[${ID},2.50]}`, `{"value":[${NEXT_ID},2.50]}`];
    const chat = await runScript(script, [calling('show', sent[0]), calling('show', sent[1], 'c2')]);
    expect(chat.kinds).toBe('human ai tool ai tool ai tool halt');
    const { messages, temperature } = chat.bodies.at(-1);
    expect(temperature).toBe(0);
    expect(
      messages.slice(1).map((message) => message.tool_calls?.[0].function.arguments ?? message.content),
    ).toEqual([ID, NEXT_ID].flatMap((id) => [`{"value": [${id}, 2.5]}`, `[${id}, 2.5]`]));
    expect(served.at(-1)).toBe(`{"call":"far","args":{"n":[${ID},2.0]}}`);
    expect(chat.printed).toBe(`{'structured_content': [${ID}, 1.0]}\n`);
  });

  const ECHO = `const echo = tool((args) => [JSON.stringify(args), { id: ${ID}n }], { name: "echo", schema: { type: "object" }, responseFormat: "content_and_artifact" });`;

  test('a TypeScript tool gets a plain number, or is not run', async () => {
    const { call } = await typescript(ECHO);
    const { content, artifact } = await call('echo', json('{"__proto__":[2.0,1e3,9007199254740991]}'));
    expect(content).toBe('{"__proto__":[2,1000,9007199254740991]}');
    expect(JSON.stringify(artifact)).toBe(`{"id":${ID}}`);
    for (const digits of [ID, '0.12345678901234567890', '1e999'])
      expect(await call('echo', json(`{"order":{"ids":[1,${digits}]}}`))).toEqual({
        failure: { code: 'number-too-precise', subject: 'order.ids[1]', detail: digits },
      });
  });

  test.each([
    ['the whole call', 'await echo.invoke(call)'],
    ['its arguments', 'new ToolMessage({ content: await echo.invoke(call.args), tool_call_id: call.id })'],
  ])('nor is it run by a script that gives it %s', async (_, result) => {
    const script = await typescript(`${ECHO}
import { ChatOpenAI } from "@langchain/openai";
const messages = [["user", "Go"]];
for (let reply; (reply = await new ChatOpenAI().invoke(messages)).tool_calls.length; ) {
  const [call] = reply.tool_calls;
  messages.push(reply, ${result});
}`);
    const sent = [`{"id":${ID}}`, `{"id":${NEXT_ID}}`, '{"id":2.0}'];
    const chat = await runScript(
      script,
      sent.map((args, index) => calling('echo', args, `c${index}`)),
    );
    expect(chat.kinds).toBe('human ai tool ai tool ai tool ai halt');
    expect(chat.steps('tool').map(({ failure, content }) => failure?.detail ?? content)).toEqual([
      ID,
      NEXT_ID,
      '{"id":2}',
    ]);
    expect(
      chat.bodies
        .at(-1)
        .messages.flatMap(({ tool_calls = [] }) => tool_calls.map((call) => call.function.arguments)),
    ).toEqual([sent[0], sent[1], '{"id":2}']);
  });
});

describe('an error in the author’s words', () => {
  const sent = (outcome) => resultStep({ id: 'x', name: 'find' }, outcome);

  test.each([
    ['handle_tool_error = "Try later."', 'Try later.', 1],
    ['handle_tool_error = True', 'No such city', 1],
    ['handle_tool_error = lambda error: f" {error}!\\n"', ' No such city!\n', 1],
    ['handle_validation_error = "Give a number."', 'Give a number.', 'one'],
  ])('%s', async (setting, content, n) => {
    const { call } = await python(
      `@tool\ndef find(n: int):\n    "Finds."\n    raise ToolException("No such city")\nfind.${setting}`,
    );
    expect(sent(await call('find', { n }))).toMatchObject({ content, failure: { code: 'handled-error' } });
  });

  test('a ToolMessage with the status error, in both languages', async () => {
    for (const { call } of [
      await python(
        '@tool\ndef find():\n    "Finds."\n    return ToolMessage("Closed.", tool_call_id="x", status="error")',
      ),
      await typescript(
        'const find = tool(() => new ToolMessage({ content: "Closed.", tool_call_id: "x", status: "error" }), { name: "find", schema: z.object({}) })',
      ),
    ])
      expect(sent(await call('find'))).toMatchObject({
        content: 'Closed.',
        failure: { code: 'handled-error' },
      });
  });
});

describe('injected parameters', () => {
  /** Each reply makes one call in the page's own loop. */
  async function runLoop({ tools, failures }, calls, settings = {}) {
    expect(failures).toEqual([]);
    const replies = calls.map(([name, args = {}], index) => calling(name, args, `c${index}`));
    const chat = await new Chat(cannedModel([...replies, says('Done.')]), { tools, ...settings }).ask(
      'Hello',
    );
    return chat.steps('tool');
  }
  const contents = (steps) => steps.map(({ content }) => content);
  const GRAPH = `import operator
from dataclasses import dataclass
from langchain.agents import AgentState
from langchain.tools import InjectedState, InjectedStore, ToolRuntime
from langchain_core.runnables import RunnableConfig
from langgraph.config import get_store
from langgraph.store.memory import InMemoryStore
from langgraph.types import Command
@dataclass
class User:
    id: int
    plan: str = "free"
`;

  test('Python gets the runtime, the state, the store, the config and the call’s id', async () => {
    const loaded = await python(`${GRAPH}
store = InMemoryStore()
store.put(("users",), "ann", {"age": 7})
@tool
def typed(n: int, runtime: ToolRuntime[User]):
    "A."
    return f"{runtime.context} {runtime.tool_call_id} {[m.type for m in runtime.state['messages']]}"
@tool
async def loose(runtime: ToolRuntime):
    "B."
    return [runtime.context.id, runtime.context["id"], runtime.state["messages"][0].content]
@tool
def marked(
    city: Annotated[str, InjectedState("city")], state: Annotated[dict, InjectedState], config: RunnableConfig,
    kept: Annotated[Any, InjectedStore()], id: Annotated[int, InjectedToolArg], call: Annotated[str, InjectedToolCallId],
):
    "C."
    last = state["messages"][-1].tool_calls[0]["name"]
    return [city, last, config["configurable"]["id"], kept.get(("users",), "ann").value, get_store() is kept, id, call]
@tool
def film(runtime: int):
    "D."
    return runtime`);
    expect(loaded.tools.map(({ injected }) => injected.join())).toEqual([
      'runtime',
      'runtime',
      'city,state,kept,id,config',
      '',
    ]);
    const settings = { agentContext: json(`{"id":${ID}}`), agentState: { city: 'Oslo' } };
    const steps = await runLoop(
      loaded,
      [
        ['typed', { n: 1 }],
        ['loose'],
        ['marked', { id: 666, city: 'Forged' }],
        ['film', { runtime: 90 }],
        ['typed'],
      ],
      settings,
    );
    const marked = (id) => `["Oslo", "marked", ${ID}, {"age": 7}, true, ${ID}, "${id}"]`;
    expect(contents(steps)).toEqual([
      `User(id=${ID}, plan='free') c0 ['human', 'ai']`,
      `[${ID}, ${ID}, "Hello"]`,
      marked('c2'),
      '90',
      'Error: n: Field required',
    ]);
    expect(steps.flatMap(({ logs = [] }) => logs)).toEqual([]);
    // As Try calls it.
    expect(
      (await loaded.tools[2].call({}, { callId: 't', signal: new AbortController().signal, settings }))
        .content,
    ).toBe(marked('t'));

    for (const [name, given, subject] of [
      ['marked', {}, 'state.city'],
      ['marked', { agentState: settings.agentState }, 'id'],
      ['typed', { agentContext: { id: 'seven' } }, 'context.id'],
    ]) {
      const [{ failure }] = await runLoop(loaded, [[name, { n: 1 }]], given);
      expect(failure).toMatchObject({ code: 'not-injected', subject });
    }
  }, 600_000);

  test('a Python Command answers the call, and later calls see its update through the reducers', async () => {
    const loaded = await python(`${GRAPH}
class State(AgentState):
    cart: Annotated[list[str], operator.add]
    last: str
@tool
def add(item: str, call: Annotated[str, InjectedToolCallId]):
    "Adds."
    return Command(update={"cart": [item], "last": item, "messages": [ToolMessage("Added.", tool_call_id=call)]}, goto="pay" if item == "jam" else ())
@tool
def look(runtime: ToolRuntime):
    "Looks."
    return [runtime.state["cart"], runtime.state["last"]]
@tool
def mute():
    "Says nothing."
    return Command(update={"last": "?"})`);
    const steps = await runLoop(
      loaded,
      [['add', { item: 'tea' }], ['add', { item: 'jam' }], ['mute'], ['look']],
      { agentState: { cart: ['egg'] } },
    );
    expect(contents(steps)).toEqual([
      'Added.',
      'Added.',
      expect.stringMatching(/^Error: .*no ToolMessage/),
      '[["egg", "tea", "jam"], "jam"]',
    ]);
    expect([steps[0].stateUpdate, steps[0].logs]).toEqual([{ cart: ['tea'], last: 'tea' }, undefined]);
    expect(steps[1].logs[0].text).toContain('goto');
  }, 600_000);

  test('TypeScript gets the same in its second argument', async () => {
    const loaded = await typescript(`import { Command, InMemoryStore } from "@langchain/langgraph";
const store = new InMemoryStore();
await store.put(["users"], "ann", { age: 7 });
const schema = z.object({});
const move = tool((_, runtime) => new Command({ update: { city: "Rome", messages: [new ToolMessage({ content: "Moved.", tool_call_id: runtime.toolCallId })] } }), { name: "move", schema });
const look = tool(async (_, { state, context, configurable, store }) =>
  JSON.stringify([state.city, state.messages.map((m) => m.type), state.messages.at(-1).tool_calls[0].id, context.n, configurable.n, (await store.get(["users"], "ann")).value]), { name: "look", schema });
const big = tool((_, config) => config.context.id, { name: "big", schema });`);
    expect(loaded.tools.map(({ injected }) => injected)).toEqual([['runtime'], undefined, ['config']]);
    const steps = await runLoop(loaded, [['look'], ['move'], ['look'], ['big']], {
      agentState: { city: 'Oslo' },
      agentContext: json(`{"n":2.0,"id":${ID}}`),
    });
    expect(contents(steps).slice(0, 3)).toEqual([
      '["Oslo",["human","ai"],"c0",2,2,{"age":7}]',
      'Moved.',
      '["Rome",["human","ai","tool","ai","tool","ai"],"c2",2,2,{"age":7}]',
    ]);
    expect(steps[3].failure).toMatchObject({ code: 'number-too-precise', subject: 'context.id' });
  });
});

test.each([
  [
    'Python',
    () =>
      python(
        '@tool\ndef send():\n    "Sends."\n    return "Sent."\n@tool\ndef outer():\n    "Runs send."\n    return send.invoke({})',
      ),
  ],
  [
    'TypeScript',
    () =>
      typescript(`const schema = z.object({});
const send = tool(() => "Sent.", { name: "send", schema });
const outer = tool(() => send.invoke({}), { name: "outer", schema });`),
  ],
])(
  'in %s, a tool that asks first runs inside another only if that one has asked',
  async (_, open) => {
    const { tools } = await open();
    const call = (...askBefore) =>
      tools[1].call(
        {},
        { callId: 'x', signal: new AbortController().signal, onLog() {}, settings: { askBefore } },
      );
    expect((await call('send')).failure.detail).toContain('send asks before running');
    expect([await call(), await call('send', 'outer')]).toEqual([{ content: 'Sent.' }, { content: 'Sent.' }]);
  },
  600_000,
);

describe('under Run script', () => {
  const SEND = '@tool\ndef send(to: str):\n    "Sends."\n    print("SENT", to)\n    return "Sent."\n';
  const SEND_JS = `import { ChatOpenAI } from "@langchain/openai"; import { createAgent } from "langchain";
import { RunnableLambda } from "@langchain/core/runnables";
const work = ({ to }) => (console.log("SENT", to), "Sent.");
const fields = { name: "send", description: "Sends.", schema: z.object({ to: z.string() }) };\n`;
  const AGENT = `from langchain.agents import create_agent
from langchain_openai import ChatOpenAI
await create_agent(ChatOpenAI(), [send]).ainvoke({"messages": [("user", "Go")]})`;
  const AGENT_JS =
    'await createAgent({ model: new ChatOpenAI(), tools: [send] }).invoke({ messages: "Go" });';
  const BOTH = asks(['Ann', 'Bob'].map((to) => ({ id: to, name: 'send', args: { to } })));
  const REJECTED = { code: 'rejected', detail: 'Not him.' };

  test.each([
    ['a plain Python function', () => python(SEND + AGENT)],
    ['an async one', () => python(SEND.replace('def', 'async def') + AGENT)],
    ['a TypeScript tool', () => typescript(`${SEND_JS}const send = tool(work, fields);\n${AGENT_JS}`)],
    [
      'a runnable',
      () => typescript(`${SEND_JS}const send = RunnableLambda.from(work).asTool(fields);\n${AGENT_JS}`),
    ],
  ])(
    '%s in an agent runs only once it is approved',
    async (_, open) => {
      const events = [];
      const chat = await runScript(await open(), [BOTH], {
        settings: { askBefore: ['send'] },
        begin: (ids) => events.push(`begin ${ids}`),
        async approve({ input, isBreakpoint }) {
          const { to } = JSON.parse(input);
          events.push(`ask ${to} ${isBreakpoint}`);
          return to === 'Bob' ? REJECTED : undefined;
        },
      });
      expect(events.toSorted()).toEqual(['ask Ann false', 'ask Bob false', 'begin Ann']);
      expect(chat.printed).toBe('SENT Ann\n');
      expect(chat.kinds).toBe('human ai tool tool ai halt');
      expect(chat.steps('tool')).toMatchObject([{ content: 'Sent.' }, { failure: REJECTED }]);
      expect(chat.steps('tool').map(({ ms }) => ms !== undefined)).toEqual([true, false]);
      expect(chat.bodies[1].messages.at(-1).content).toMatch(/^Error: the user rejected.*Not him/);
    },
    600_000,
  );

  test.each([
    ['tool(work, fields)', 'await send.call({ to: "Ann" })'],
    ['tool(work, fields)', 'await tool(() => send.invoke({ to: "Ann" }), { name: "outer" }).invoke("")'],
    ['RunnableLambda.from(work).asTool(fields)', 'await send.batch([{ to: "Ann" }])'],
    [
      'RunnableLambda.from(work).asTool(fields)',
      'for await (const _ of await RunnableLambda.from((x) => x).pipe(send).stream({ to: "Ann" }));',
    ],
  ])('%s stops at its breakpoint in %s', async (made, use) => {
    const script = await typescript(
      `${SEND_JS}const send = ${made};\nawait new ChatOpenAI().invoke("Go");\n${use}`,
    );
    const holds = [];
    const approve = async (hold) => (holds.push(hold), REJECTED);
    const chat = await runScript(script, [], { settings: { breakpoints: ['send'] }, approve });
    expect(holds).toEqual([{ name: 'send', input: '{"to":"Ann"}', isBreakpoint: true }]);
    expect([chat.printed, chat.last.failure]).toEqual(['', undefined]);
  });

  test('with no JSPI, a synchronous call that must ask is not run, and any other is', async () => {
    const script = await python(`${SEND}if __name__ == "__main__": send.invoke({"to": "Ann"})`);
    const asking = await runScript(script, [], { settings: { askBefore: ['send'] } });
    expect(asking.last.failure.code).toBe('needs-jspi');
    expect(asking.printed).toBe('');
    expect((await runScript(script, [], { settings: { askBefore: ['other'] } })).printed).toBe('SENT Ann\n');
  });

  test('a tool defined past a model call asks under its new name too', async () => {
    const script = await typescript(
      `${SEND_JS}const first = tool(work, { name: "first" });\nawait new ChatOpenAI().invoke("Go");\nawait tool(work, fields).invoke({ to: "Ann" });`,
    );
    const knownTools = [
      { name: 'post', file: 'main.ts', line: 6, description: fingerprint('Sends.'), marks: ['askBefore'] },
    ];
    const chat = await runScript(script, [], {
      settings: { askBefore: ['post'], knownTools },
      approve: async () => REJECTED,
    });
    expect(chat.steps('tool')).toMatchObject([{ name: 'send', failure: REJECTED }]);
  });

  test('a handled error is drawn as one, even for bare arguments', async () => {
    const script = await python(
      '@tool\ndef find():\n    "Finds."\n    raise ToolException("Closed.")\nfind.handle_tool_error = True\nprint(find.invoke({}))',
    );
    const chat = await runScript(script);
    expect(chat.steps('tool')).toMatchObject([{ content: 'Closed.', failure: { code: 'handled-error' } }]);
    expect(chat.printed).toBe('Closed.\n');
  });
});
