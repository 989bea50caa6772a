// Scripts in both real runtimes, against a real server and against server files.
// The names and blocks that are expected here are those of the real packages, run natively.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openTools } from '../../support/sandbox';
import { McpConnection } from '../../../src/features/mcp/client/connection';
import { ScriptCalls } from '../../../src/features/mcp/script-calls';
import { asks, says } from '../../support/endpoint';
import { offeredTools } from '../../support/exchanges';
import { loopbackChat } from '../../support/loopback';
import { saying, serveTools } from '../../support/mcp';

const python = (imports, listing) => `import json
from langchain.agents import create_agent
from langchain_core.tools import tool
from langchain_openai import ChatOpenAI
${imports}

@tool
def own():
    "Is the file's own."

math = {"command": "python", "args": ["/path/to/sums.py"]}
tools = [own, *await ${listing}]
print(len(tools))
if len(tools) > 1:
    result = await create_agent(ChatOpenAI(), tools).ainvoke({"messages": "Go"})
    for message in result["messages"][2:-1]:
        blocks = [{key: block[key] for key in block if key != "id"} for block in message.content]
        print(json.dumps([message.status, blocks, message.artifact]))`;

const text = (said) => [{ type: 'text', text: said }];
const REJECTED = expect.stringContaining('Their reason: No');
const IN_PYTHON = [
  ['success', text('5'), { structured_content: { sum: 5 } }],
  ['success', [{ type: 'image', base64: 'AAAA', mime_type: 'image/png' }], null],
  ['error', text('Out of order'), null],
  ['error', text(REJECTED), null],
];

const ADAPTERS = {
  langchain_mcp_adapters: {
    file: 'main.py',
    source: python(
      'from langchain_mcp_adapters.client import MultiServerMCPClient',
      'MultiServerMCPClient({"math": math}).get_tools()',
    ),
    messages: IN_PYTHON,
  },
  'langchain.mcp': {
    file: 'main.py',
    source: python(
      'from langchain.mcp import MCPAdapter',
      'MCPAdapter({"mcpServers": {"math": math}}).list_tools()',
    ),
    messages: IN_PYTHON,
  },
  '@langchain/mcp-adapters': {
    file: 'main.ts',
    source: `import { MultiServerMCPClient } from "@langchain/mcp-adapters";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent, tool } from "langchain";

const own = tool(() => "", { name: "own", description: "Is the file's own." });
const client = new MultiServerMCPClient({ math: { command: "node", args: ["build/sums.js"] } });
const tools = [own, ...(await client.getTools())];
console.log(tools.length);
if (tools.length > 1) {
  const { messages } = await createAgent({ model: new ChatOpenAI(), tools }).invoke({ messages: "Go" });
  for (const { status, content, artifact } of messages.slice(2, -1))
    console.log(JSON.stringify([status, content, artifact]));
}
await client.close();`,
    isPrefixed: true,
    messages: [
      ['success', '5', [{ type: 'mcp_structured_content', data: { sum: 5 } }]],
      ['success', [{ type: 'image', data: 'AAAA', mimeType: 'image/png' }], []],
      ['error', 'Out of order', []],
      ['error', REJECTED, []],
    ],
  },
};

const SERVER_FILES = {
  'main.py': {
    'sums.py': `from mcp.server.fastmcp import FastMCP
mcp = FastMCP("Sums")
@mcp.tool()
def add(a: int, b: int) -> int:
    """Adds."""
    print("adding")
    return a + b
if __name__ == "__main__":
    mcp.run()`,
  },
  'main.ts': {
    'sums.ts': `import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";
const server = new McpServer({ name: "Sums", version: "1" });
server.tool("add", "Adds.", { a: z.number(), b: z.number() }, ({ a, b }) => {
  console.error("adding");
  return { content: [{ type: "text", text: String(a + b) }] };
});`,
  },
};

async function connectedTools() {
  const inputSchema = { type: 'object', properties: { a: { type: 'number' }, b: { type: 'number' } } };
  const server = await serveTools(
    {
      add: ({ a, b }) => ({ ...saying(String(a + b)), structuredContent: { sum: a + b } }),
      draw: () => ({ content: [{ type: 'image', data: 'AAAA', mimeType: 'image/png' }] }),
      broken: () => ({ ...saying('Out of order'), isError: true }),
      erase: () => saying('Erased'),
    },
    { listed: { add: { inputSchema, annotations: { readOnlyHint: true }, _meta: { cost: 1 } } } },
  );
  const connection = new McpConnection(
    fetch,
    { server: { name: 'demo', url: server.url }, secrets: { parameters: {}, headers: {} } },
    () => {},
  );
  onTestFinished(() => (connection.close(), server.close()));
  await connection.open();
  const tools = connection.state.tools.map(({ listed, ...spec }) => ({
    // The page's own name for it must not reach the script.
    spec: { ...spec, name: `renamed_${spec.name}` },
    server: { name: 'demo', toolName: spec.name, isTrusted: false, listed },
    call: (args, options) => connection.call(spec.name, args, options, 60_000),
  }));
  return { server, tools };
}

async function open(files, { connected = [], replies = [], ...settings } = {}) {
  const approve = vi.fn(async ({ server }) =>
    server?.toolName === 'erase' ? { code: 'rejected', detail: 'No' } : undefined,
  );
  const scriptCalls = new ScriptCalls({ tools: async () => [...loaded.tools, ...connected], approve });
  const mcp = { serve: (input, { signal }) => scriptCalls.serve(input, signal) };
  const loaded = await openTools(files, { capabilities: { mcp } });
  const chat = await loopbackChat(replies, settings);
  const [file] = Object.keys(files);
  async function run() {
    await chat.runScript((listener) => loaded.workspace.script(file)(scriptCalls.watch(listener)), {
      file,
      approve,
    });
    expect(chat.last.failure).toBeUndefined();
    const printed = chat.last.program.output
      .filter(({ level }) => level === 'log')
      .map((piece) => piece.text);
    return printed.join('').trim().split('\n');
  }
  const notices = () => chat.last.program.output.filter(({ notice }) => notice?.startsWith('mcp'));
  return { ...loaded, approve, chat, run, notices };
}

const names = ({ tools }) => tools.map(({ spec }) => spec.name);

describe.each(Object.entries(ADAPTERS))('%s', (_, { file, source, isPrefixed, messages }) => {
  test('an agent uses the connected tools, as far as the user lets it', async () => {
    const { server, tools } = await connectedTools();
    const named = ['add', 'draw', 'broken', 'erase'].map((name) => (isPrefixed ? `demo_${name}` : name));
    const calls = named.map((name, index) => ({ name, args: index ? {} : { a: 2, b: 3 } }));
    const { chat, run, notices, workspace, approve, ...loaded } = await open(
      { [file]: source },
      { connected: tools, replies: [asks(calls), says('Done')] },
    );
    expect(loaded).toMatchObject({ failures: [], stops: [{ waitsFor: 'capability' }] });
    expect(names(loaded)).toEqual(['own']);

    expect((await run()).map((line) => JSON.parse(line))).toEqual([5, ...messages]);
    expect(notices()).toMatchObject([{ notice: 'mcp-replaced', detail: 'demo' }]);
    expect(approve).toHaveBeenCalledTimes(4);
    expect(server.calls.toSorted()).toEqual(['add', 'broken', 'draw']);
    expect(offeredTools(chat.requests[0])).toEqual(['own', ...named]);
    expect(chat.requests[0].body.tools[1].function.parameters.properties.a).toEqual({ type: 'number' });
    expect(named.map((name) => chat.steps('tool').find((step) => step.name === name))).toMatchObject([
      {
        content: '5',
        artifact: { sum: 5 },
        mcp: { messages: [{ body: { params: { arguments: { a: 2, b: 3 } } } }, { sent: false }] },
      },
      { mcp: { messages: [{}, { body: { result: { content: [{ type: 'image' }] } } }] } },
      { content: 'Out of order', failure: { code: 'mcp-error' } },
      { content: REJECTED, failure: { code: 'rejected' } },
    ]);
    expect(names(await workspace.load([{ name: file, source }]))).toEqual(['own']);
  }, 600_000);

  test('with no server connected there are no tools, and the console says so', async () => {
    const { run, notices } = await open({ [file]: source });
    expect(await run()).toEqual(['1']);
    expect(notices()).toMatchObject([{ notice: 'mcp-absent', subject: '' }]);
  }, 600_000);

  test('a config that names a server file gets that file, and a held call is asked about once', async () => {
    const name = isPrefixed ? 'math_add' : 'add';
    const { chat, run, notices, approve } = await open(
      { [file]: source, ...SERVER_FILES[file] },
      {
        connected: (await connectedTools()).tools,
        replies: [asks([{ name, args: { a: 2, b: 3 } }]), says('Done')],
        askBefore: [name],
      },
    );
    expect(await run()).toEqual(['2', expect.stringMatching(/^\["success",.*"5"/)]);
    expect(notices()).toEqual([]);
    expect(approve).toHaveBeenCalledOnce();
    expect(chat.steps('tool')).toMatchObject([{ name, content: '5', logs: [{ text: 'adding' }] }]);
  }, 600_000);
});

test('Python’s own clients reach a server file or a connected server, in either version’s words', async () => {
  const { run, notices, approve } = await open(
    {
      'main.py': `import fastmcp
from langchain_mcp_adapters.client import MultiServerMCPClient
from langchain_mcp_adapters.tools import load_mcp_tools
from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamablehttp_client
URL, ARGS = "http://127.0.0.1:9/mcp", {"a": 1, "b": 2}

async with stdio_client(StdioServerParameters(command="python", args=["sums.py"])) as (read, write):
    async with ClientSession(read, write) as session:
        await session.initialize()
        print([(tool.name, tool.inputSchema["required"]) for tool in (await session.list_tools()).tools])
        [add] = await load_mcp_tools(session)
        print((await add.ainvoke(ARGS))[0]["text"])
async with streamablehttp_client(URL) as (read, write, _):
    async with ClientSession(read, write) as session:
        await session.initialize()
        print((await session.call_tool("add", ARGS)).structuredContent)
async with fastmcp.Client(URL) as client:
    print(len(await client.list_tools()))
async with fastmcp.Client("sums.py") as client:
    print((await client.call_tool("add", ARGS)).content[0].text)
client = MultiServerMCPClient({}, tool_name_prefix=True)
add, *_ = await client.get_tools(server_name="demo")
print(add.name, add.metadata["readOnlyHint"], add.metadata["_meta"], await client.get_tools(server_name="other"))`,
      ...SERVER_FILES['main.py'],
    },
    { connected: (await connectedTools()).tools },
  );
  expect(await run()).toEqual([
    "[('add', ['a', 'b'])]",
    '3',
    "{'sum': 3}",
    '4',
    '3',
    "demo_add True {'cost': 1} []",
  ]);
  expect(approve).toHaveBeenCalledTimes(3);
  expect(notices()).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ notice: 'mcp-version-1', subject: 'streamablehttp_client' }),
      expect.objectContaining({ notice: 'mcp-absent', subject: 'other' }),
    ]),
  );
}, 600_000);
