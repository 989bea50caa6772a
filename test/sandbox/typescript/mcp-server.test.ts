import { describe, expect, test } from 'vitest';
import { openTools } from '../../support/sandbox';

const places = ({ tools }) =>
  tools.map(({ spec, location, endLine }) => `${spec.name} ${location.line}-${endLine}`);

const TOOLS = `import { z } from "zod";
let total = 0;
server.registerTool(
  "add",
  { description: "Adds.", inputSchema: SCHEMA, outputSchema: OUTPUT },
  async ({ n }) => {
    console.error("adding");
    total += n;
    return { content: [{ type: "text", text: String(total) }], structuredContent: { total } };
  },
);
server.registerTool("fail", {}, () => { throw new Error("Out of order"); });
async function main() {
  await server.connect(new StdioServerTransport());
  process.on("SIGINT", () => process.exit(0));
}
main();`;

const SERVER = 'const server = new McpServer({ name: "sums", version: "1" });';
const VERSIONS = {
  1: `import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";${SERVER}
${TOOLS.replace('SCHEMA', '{ n: z.number() }').replace('OUTPUT', '{ total: z.number() }')}`,
  2: `import { McpServer } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";${SERVER}
${TOOLS.replace('SCHEMA', 'z.object({ n: z.number() })').replace('OUTPUT', 'z.object({ total: z.number() })')}`,
};

describe.each(Object.entries(VERSIONS))('version %s of the SDK', (_, source) => {
  test('a server lists, checks and runs its tools', async () => {
    const loaded = await openTools({ 'server.ts': source });
    expect(loaded.failures).toEqual([]);
    expect(places(loaded)).toEqual(['add 5-13', 'fail 14-14']);
    expect(loaded.tools[0].spec).toMatchObject({
      description: 'Adds.',
      parameters: { properties: { n: { type: 'number' } }, required: ['n'] },
    });
    await loaded.call('add', { n: 2 });
    expect(await loaded.call('add', { n: 3 })).toEqual({ content: '5', artifact: { total: 5 } });
    expect(loaded.callLogs.map(({ text }) => text)).toEqual(['adding', 'adding']);
    expect((await loaded.call('add', { n: 'x' })).failure).toMatchObject({
      code: 'mcp-error',
      subject: 'sums',
      detail: expect.stringContaining('Input validation error'),
    });
    expect((await loaded.call('fail')).failure.detail).toBe('Out of order');

    const output = [];
    const listener = { signal: new AbortController().signal, onOutput: (piece) => output.push(piece) };
    expect(await loaded.workspace.script('server.ts')(listener)).toBeUndefined();
    expect(output).toMatchObject([{ notice: 'mcp-server-file' }]);
    expect((await loaded.call('add', { n: 1 })).content).toBe('6');
  }, 600_000);
});

test('so do a low-level server, one that is never connected, and one that a factory makes', async () => {
  const loaded = await openTools({
    'low.ts': `import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
const server = new Server({ name: "low", version: "1" }, { capabilities: { tools: {} } });
server.setRequestHandler(ListToolsRequestSchema, ({ params }) => params?.cursor ? { tools: [{ name: "bare" }] } : {
  tools: [{ name: "low", inputSchema: { type: "object" } }], nextCursor: "2" });
server.setRequestHandler(CallToolRequestSchema, () => { throw new Error("Not today"); });
await server.connect(new StdioServerTransport());`,
    'idle.ts': `import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
export const server = new McpServer({ name: "idle", version: "1" });
server.tool("idle", "Old form.", () => ({ content: [{ type: "image", data: "AAAA", mimeType: "image/png" }] }));`,
    'made.ts': `import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
serveStdio(() => {
  const server = new McpServer({ name: "made", version: "1" });
  server.registerTool("made", {}, () => ({ content: [{ type: "text", text: "Made" }] }));
  return server;
});`,
  });
  expect(places(loaded)).toEqual(['low 6-6', 'idle 3-3', 'made 5-5']);
  expect(loaded.failures).toMatchObject([
    { code: 'wrong-field', subject: 'inputSchema', location: { line: 5 } },
  ]);
  expect((await loaded.call('low')).failure).toMatchObject({ code: 'mcp-error', detail: 'Not today' });
  expect(await loaded.call('idle')).toEqual({ content: '[image not shown: image/png, 3 bytes]' });
  expect(await loaded.call('made')).toEqual({ content: 'Made' });
}, 600_000);
