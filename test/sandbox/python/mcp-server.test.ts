import { describe, expect, test } from 'vitest';
import { openTools } from '../../support/sandbox';

const places = ({ tools }) =>
  tools.map(({ spec, location, endLine }) => `${spec.name} ${location.line}-${endLine}`);

async function noticesOfRun({ workspace }) {
  const output = [];
  const listener = { signal: new AbortController().signal, onOutput: (piece) => output.push(piece) };
  expect(await workspace.script('server.py')(listener)).toBeUndefined();
  return output.flatMap(({ notice }) => notice ?? []);
}

const server = (imports, made) => `${imports}
from contextlib import asynccontextmanager
@asynccontextmanager
async def lifespan(server):
    yield {"total": 0}
mcp = ${made}

@mcp.tool()
async def add(n: int, ctx: Context) -> int:
    """Adds."""
    print("adding")
    state = ctx.request_context.lifespan_context
    state["total"] += n
    return state["total"]

@mcp.tool(name="fail")
def broken() -> str:
    raise ToolError("Out of order")

mcp.run(transport="stdio")`;

describe.each([
  [
    'mcp 1',
    'from mcp.server.fastmcp import Context, FastMCP; from mcp.server.fastmcp.exceptions import ToolError',
    'FastMCP("sums", port=8001, lifespan=lifespan)',
    ['mcp-version-1', 'mcp-server-file'],
  ],
  [
    'mcp 2',
    'from mcp.server.mcpserver import Context, MCPServer; from mcp.server.mcpserver.exceptions import ToolError',
    'MCPServer("sums", lifespan=lifespan)',
    ['mcp-server-file'],
  ],
  [
    'fastmcp',
    'from fastmcp import Context, FastMCP; from fastmcp.exceptions import ToolError',
    'FastMCP("sums", lifespan=lifespan)',
    ['mcp-server-file'],
  ],
])('%s', (_, imports, made, notices) => {
  test('a server lists, checks and runs its tools', async () => {
    const loaded = await openTools({ 'server.py': server(imports, made) });
    expect(loaded.failures).toEqual([]);
    expect(places(loaded)).toEqual(['add 8-14', 'fail 16-18']);
    expect(loaded.tools[0].spec).toMatchObject({ description: 'Adds.', parameters: { required: ['n'] } });
    expect(Object.keys(loaded.tools[0].spec.parameters.properties)).toEqual(['n']);
    await loaded.call('add', { n: 2 });
    expect(await loaded.call('add', { n: '3' })).toMatchObject({ content: '5' });
    expect(loaded.callLogs.map(({ text }) => text)).toEqual(['adding', 'adding']);
    expect((await loaded.call('add', { n: 'x' })).failure).toMatchObject({
      code: 'mcp-error',
      subject: 'sums',
      detail: expect.stringContaining('valid integer'),
    });
    expect((await loaded.call('fail')).failure.detail).toContain('Out of order');
    expect([...new Set(await noticesOfRun(loaded))]).toEqual(notices);
    expect(await loaded.call('add', { n: 1 })).toMatchObject({ content: '1' });
  }, 600_000);
});

const LOW_LEVEL = `import asyncio
import mcp.server.stdio
from mcp import types
from mcp.server import Server
TOOLS = [
    types.Tool(name="echo",
               inputSchema={"type": "object", "properties": {"text": {"type": "string"}}}),
]
async def serve(server):
    async with mcp.server.stdio.stdio_server() as (read, write):
        await server.run(read, write, server.create_initialization_options())`;

test('a low-level server that only a function holds is found once it runs', async () => {
  const loaded = await openTools({
    'server.py': `${LOW_LEVEL}
async def list_tools(ctx, params):
    return types.ListToolsResult(tools=TOOLS)
async def call_tool(ctx, params):
    return types.CallToolResult(content=[types.TextContent(text=params.arguments["text"])], structured_content={"n": 2**64})
asyncio.run(serve(Server("low", on_list_tools=list_tools, on_call_tool=call_tool)))`,
  });
  expect(loaded.failures).toEqual([]);
  expect(places(loaded)).toEqual(['echo 6-7']);
  expect(JSON.stringify(await loaded.call('echo', { text: 'hi' }))).toBe(
    '{"content":"hi","artifact":{"n":18446744073709551616}}',
  );
  expect((await loaded.call('echo')).failure).toMatchObject({ code: 'mcp-error', subject: 'low' });
}, 600_000);

test('version 1’s decorators work, and check the arguments', async () => {
  const loaded = await openTools({
    'server.py': `${LOW_LEVEL}
server = Server("low")
@server.list_tools()
async def list_tools():
    return TOOLS
@server.call_tool()
async def call_tool(name, arguments):
    assert server.request_context.method == "tools/call"
    return [types.TextContent(type="text", text=arguments["text"])]
if __name__ == "__main__":
    asyncio.run(serve(server))`,
  });
  expect(await loaded.call('echo', { text: 'hi' })).toEqual({ content: 'hi' });
  expect((await loaded.call('echo', { text: 1 })).failure.detail).toMatch(/^Input validation error/);
  expect(await noticesOfRun(loaded)).toEqual(['mcp-version-1', 'mcp-server-file']);
}, 600_000);

test('a mounted server’s tools, and those that LangChain has adapted, are listed once', async () => {
  const loaded = await openTools({
    'server.py': `from fastmcp import FastMCP
from langchain.mcp import MCPAdapter
outer, inner = FastMCP("outer"), FastMCP("inner")
@inner.tool
def ping() -> str:
    return "pong"
outer.mount(inner, namespace="in")
tools = await MCPAdapter(outer).list_tools()`,
  });
  expect(loaded.failures).toEqual([]);
  expect(loaded.tools.map(({ spec }) => spec.name)).toEqual(['in_ping']);
  expect((await loaded.call('in_ping')).content).toBe('pong');
}, 600_000);

test.each([
  ['from mcp.server.fastmcp import FastMCP as Server', 'Error executing tool half: division by zero'],
  ['from mcp.server import MCPServer as Server', 'Error executing tool half'],
])(
  '%s tells the model as much of a crash as it does at home',
  async (imports, detail) => {
    const loaded = await openTools({
      'server.py': `${imports}
mcp = Server("sums")
@mcp.tool()
def half() -> float:
    return 1 / 0`,
    });
    expect((await loaded.call('half')).failure.detail).toBe(detail);
  },
  600_000,
);
