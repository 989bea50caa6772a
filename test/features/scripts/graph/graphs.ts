// The same graphs in both languages. Each defines `graph`, and a script adds the lines that run it.
const PYTHON_HEAD = `import operator
from typing import Annotated, TypedDict
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.func import entrypoint, task
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, Send, interrupt

class State(TypedDict):
    seen: Annotated[list, operator.add]

def see(word):
    return lambda state: {"seen": [word]}

def chain(*nodes):
    return StateGraph(State).add_sequence(nodes).add_edge(START, nodes[0][0]).add_edge(nodes[-1][0], END)

def ask(state):
    return {"seen": [interrupt({"question": "Sure?"})]}

config = {"configurable": {"thread_id": "7"}}
`;

const TYPESCRIPT_HEAD = `import { Annotation, Command, END, MemorySaver, START, Send, StateGraph, entrypoint, interrupt, task } from "@langchain/langgraph";
const State = Annotation.Root({ seen: Annotation({ reducer: (a, b) => [...a, ...b], default: () => [] }) });
const see = (word) => () => ({ seen: [word] });
const chain = (...nodes) => new StateGraph(State).addSequence(nodes).addEdge(START, nodes[0][0]).addEdge(nodes.at(-1)[0], END);
const ask = () => ({ seen: [interrupt({ question: "Sure?" })] });
const config = { configurable: { thread_id: "7" } };
`;

export const PYTHON = {
  file: 'main.py',
  head: PYTHON_HEAD,
  run: 'graph.invoke({"seen": []}, config)',
  runAsync: 'import asyncio\nasyncio.run(graph.ainvoke({"seen": []}, config))',
  leaveStream: 'for chunk in graph.stream({"seen": []}, config):\n    if "__interrupt__" in chunk: break',
  runOtherThread: 'graph.invoke({"seen": []}, {"configurable": {"thread_id": "8"}})',
  mermaid: 'print(graph.get_graph().draw_mermaid())',
  loop: `builder = StateGraph(State).add_node("write", see("w")).add_node("check", see("c")).add_node("spare", see("s"))
builder.add_edge(START, "write").add_edge("write", "check").add_edge("spare", END)
builder.add_conditional_edges("check", lambda state: "again" if len(state["seen"]) < 4 else "good", {"again": "write", "good": END, "odd": "spare"})
graph = builder.compile(name="editor")`,
  fanOut: `builder = StateGraph(State).add_node("split", lambda state: Command(goto=[Send("work", state) for _ in range(3)]))
graph = builder.add_node("work", see("w")).add_node("join", see("j")).add_edge(START, "split").add_edge("work", "join").compile()`,
  failing: 'graph = chain(("fine", see("f")), ("broken", lambda state: 1 / 0)).compile()',
  asking:
    'graph = chain(("draft", see("d")), ("review", ask), ("send", see("s"))).compile(checkpointer=InMemorySaver())',
  unsaved: 'graph = chain(("review", ask)).compile()',
  before:
    'graph = chain(("a", see("a")), ("b", see("b"))).compile(checkpointer=InMemorySaver(), interrupt_before=["b"])',
  after:
    'graph = chain(("a", see("a")), ("b", see("b"))).compile(checkpointer=InMemorySaver(), interrupt_after=["a"])',
  nested:
    'graph = chain(("team", chain(("review", ask)).compile()), ("send", see("s"))).compile(checkpointer=InMemorySaver())',
  twoAsking: `builder = StateGraph(State).add_node("left", ask).add_node("right", ask)
graph = builder.add_edge(START, "left").add_edge(START, "right").compile(checkpointer=InMemorySaver())`,
  handOff: `inner = chain(("leave", lambda state: Command(goto="other", graph=Command.PARENT))).compile()
graph = StateGraph(State).add_node("team", inner).add_node("other", see("o")).add_edge(START, "team").compile()`,
  functional: `@task
def draft():
    return "d"
@task
def review():
    return interrupt({"question": "Sure?"})
@entrypoint(checkpointer=InMemorySaver())
def graph(state):
    return [draft().result(), review().result()]`,
};

export const TYPESCRIPT: typeof PYTHON = {
  file: 'main.ts',
  head: TYPESCRIPT_HEAD,
  run: 'await graph.invoke({ seen: [] }, config);',
  runAsync: 'graph.invoke({ seen: [] }, config);',
  leaveStream:
    'for await (const chunk of await graph.stream({ seen: [] }, config)) if (chunk.__interrupt__) break;',
  runOtherThread: 'await graph.invoke({ seen: [] }, { configurable: { thread_id: "8" } });',
  mermaid: 'console.log((await graph.getGraphAsync()).drawMermaid());',
  loop: `const graph = new StateGraph(State).addNode("write", see("w")).addNode("check", see("c")).addNode("spare", see("s"))
  .addEdge(START, "write").addEdge("write", "check").addEdge("spare", END)
  .addConditionalEdges("check", ({ seen }) => (seen.length < 4 ? "again" : "good"), { again: "write", good: END, odd: "spare" })
  .compile({ name: "editor" });`,
  fanOut: `const graph = new StateGraph(State)
  .addNode("split", (state) => new Command({ goto: [1, 2, 3].map(() => new Send("work", state)) }), { ends: ["work"] })
  .addNode("work", see("w")).addNode("join", see("j")).addEdge(START, "split").addEdge("work", "join").compile();`,
  failing: 'const graph = chain(["fine", see("f")], ["broken", () => null.x]).compile();',
  asking:
    'const graph = chain(["draft", see("d")], ["review", ask], ["send", see("s")]).compile({ checkpointer: new MemorySaver() });',
  unsaved: 'const graph = chain(["review", ask]).compile();',
  before:
    'const graph = chain(["a", see("a")], ["b", see("b")]).compile({ checkpointer: new MemorySaver(), interruptBefore: ["b"] });',
  after:
    'const graph = chain(["a", see("a")], ["b", see("b")]).compile({ checkpointer: new MemorySaver(), interruptAfter: ["a"] });',
  nested:
    'const graph = chain(["team", chain(["review", ask]).compile()], ["send", see("s")]).compile({ checkpointer: new MemorySaver() });',
  twoAsking: `const graph = new StateGraph(State).addNode("left", ask).addNode("right", ask)
  .addEdge(START, "left").addEdge(START, "right").compile({ checkpointer: new MemorySaver() });`,
  handOff: `const inner = chain(["leave", () => new Command({ goto: "other", graph: Command.PARENT })]).compile();
const graph = new StateGraph(State).addNode("team", inner, { ends: ["other"] }).addNode("other", see("o")).addEdge(START, "team").compile();`,
  functional: `const draft = task("draft", async () => "d");
const review = task("review", async () => interrupt({ question: "Sure?" }));
const graph = entrypoint({ name: "graph", checkpointer: new MemorySaver() }, async () => [await draft(), await review()]);`,
};

/** Python's is awaited, since Node cannot suspend a synchronous request. */
export const AGENTS = {
  'main.py': (guard: string) => `from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import interrupt

@tool
def send():
    "Sends the mail."
    return ${guard === 'tool' ? 'interrupt("Send it?")' : '"Sent"'}

middleware = [${guard === 'middleware' ? 'HumanInTheLoopMiddleware(interrupt_on={"send": True})' : ''}]
graph = create_agent("openai:gpt-4o", [send], middleware=middleware, checkpointer=InMemorySaver())
await graph.ainvoke({"messages": "Go"}, {"configurable": {"thread_id": "7"}})
`,
  'main.ts': (guard: string) => `import { createAgent, humanInTheLoopMiddleware, tool } from "langchain";
import { interrupt, MemorySaver } from "@langchain/langgraph";
import { z } from "zod";
const send = tool(() => ${guard === 'tool' ? 'interrupt("Send it?")' : '"Sent"'}, { name: "send", description: "Sends the mail.", schema: z.object({}) });
const middleware = [${guard === 'middleware' ? 'humanInTheLoopMiddleware({ interruptOn: { send: true } })' : ''}];
const graph = createAgent({ model: "openai:gpt-4o", tools: [send], middleware, checkpointer: new MemorySaver() });
await graph.invoke({ messages: "Go" }, { configurable: { thread_id: "7" } });
`,
};
