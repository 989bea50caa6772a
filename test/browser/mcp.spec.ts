import AxeBuilder from '@axe-core/playwright';
import { asks, says } from '../support/endpoint';
import { startHost } from '../support/web-host';
import { CORS, saying, serveEverything, serveModern, serveTools } from '../support/mcp';
import { button, expect, test } from './app';
import { offeredTools, results } from '../support/exchanges';
import { returnTo } from './released';
import { openFiles, openWorkspace, PYTHON_MS, runScript } from './scripts';

const [HEADER_TOKEN, URL_TOKEN] = ['header-token-value', '0123456789abcd'];
const OWN_ECHO = `import { tool } from "@langchain/core/tools";
export const echo = tool(() => "own", { name: "echo", description: "The workspace's own." });`;

const started = [];
async function closing(starting) {
  started.push(await starting);
  return started.at(-1);
}
test.afterEach(() => Promise.all(started.splice(0).map((server) => server.close())));

async function openDialog(app) {
  await app.button('MCP').click();
  return app.page.getByRole('dialog', { name: 'MCP servers' });
}

test('a model uses the reference server’s tools, and a file’s server waits for the user', async ({
  app,
  page,
}) => {
  const server = await closing(serveEverything());
  const endpoint = await app.open(
    [
      asks([{ name: 'get-sum', args: { a: 19, b: 23 } }]),
      asks([{ name: 'get-tiny-image' }, { name: 'demo_echo', args: { message: 'hello' } }]),
      says('It is 42.'),
    ],
    { source: OWN_ECHO },
  );
  const dialog = await openDialog(app);
  await dialog.getByRole('tab', { name: 'Paste a config' }).click();
  await dialog.getByRole('textbox', { name: 'Config' }).fill(`{
    "inputs": [{ "id": "token", "description": "Demo token" }], // as VS Code has it
    "servers": {
      "demo": { "url": "${server.origin}/${URL_TOKEN}/mcp", "headers": { "Authorization": "Bearer \${input:token}" } },
      "files": { "command": "npx", "args": ["files", "My Documents"] },
    }}`);
  await expect(dialog.getByTestId('bridge')).toContainText("-- npx files 'My Documents'");
  await dialog.getByLabel('Demo token').fill(HEADER_TOKEN);
  await button(dialog, 'Connect 1 server').click();
  await expect(dialog).toContainText('echo → demo_echo');
  await dialog.getByText('Handshake and tool lists').click();
  await expect(dialog.getByTestId('rpc-message').first()).toContainText('"method": "server/discover"');
  expect(
    (await new AxeBuilder({ page }).setLegacyMode().options({ iframes: false }).include('dialog').analyze())
      .violations,
  ).toEqual([]);
  await page.keyboard.press('Escape');
  expect(server.requests[0]).toMatchObject({
    url: `/${URL_TOKEN}/mcp`,
    headers: { authorization: `Bearer ${HEADER_TOKEN}` },
  });
  await expect(app.tool('get-sum')).toContainText('MCP · demo');
  await app.tool('get-env').getByRole('switch').uncheck();

  await app.send('What is 19 + 23?');
  const approval = page.getByRole('group', { name: 'Let get-sum run?' });
  await expect(approval).toBeVisible();
  await button(approval, 'Trust this server').click();
  await app.answers('It is 42.');
  expect(offeredTools(endpoint.requests[0])).toEqual(
    expect.arrayContaining(['echo', 'demo_echo', 'get-sum']),
  );
  expect(offeredTools(endpoint.requests[0])).not.toContain('get-env');
  expect(results(endpoint.requests[2])).toEqual([
    'The sum of 19 and 23 is 42.',
    expect.stringContaining('[image not shown: image/png'),
    'Echo: hello',
  ]);
  await expect(app.trace.getByRole('img', { name: 'A picture from demo' })).toHaveJSProperty(
    'naturalWidth',
    20,
  );
  await button(app.steps('tool').first(), 'JSON-RPC').click();
  await expect(app.inspector.getByTestId('rpc-message')).toContainText(['"method": "tools/call"', 'is 42.']);

  const exported = await app.export();
  expect(exported).not.toMatch(new RegExp(`${HEADER_TOKEN}|${URL_TOKEN}`));
  await app.import(exported);
  await expect(page.getByTestId('mcp-notice')).toContainText('Not connected');
  await expect(await openDialog(app)).toContainText('It needs your own token, Authorization.');
  await page.keyboard.press('Escape');

  const disk = await closing(serveTools({ erase: () => saying('Erased') }));
  const source = `import { MultiServerMCPClient } from "@langchain/mcp-adapters";
const tools = await new MultiServerMCPClient({}).getTools();
for (const tool of [...tools, ...tools, ...tools]) console.log(await tool.invoke({}).catch(String));`;
  await openFiles(app, { 'main.ts': source }, { mcpServers: [{ name: 'disk', url: `${disk.origin}/sse` }] });
  await expect(page.getByTestId('load-stop')).toBeVisible();
  await app.button('Run script').click();
  await expect(page.getByTestId('console')).toContainText('No MCP server is connected');
  await app.runIs('done');

  await app.panel('What the model sees');
  await app.button('Connect…').click();
  await app.button('Connect').click();
  await expect(dialog).toContainText('Connected · 1 tool');
  await page.keyboard.press('Escape');
  await app.button('Run script').click();
  await app.button('Reject').click();
  await expect(page.getByTestId('console')).toContainText('the user rejected this call');
  await app.button('Trust this server').click();
  await app.runIs('done');
  expect(disk.calls).toEqual(['erase', 'erase']);

  await app.panel('What the model sees');
  await disk.close();
  await expect(page.getByTestId('mcp-notice')).toContainText('No connection');
  await disk.restart();
  await app.button('Reconnect').click();
  await expect(page.getByTestId('mcp-notice')).toBeHidden();
});

test('a released server is on show, a call waits for one that is down, and CORS is explained @slow', async ({
  app,
  page,
}) => {
  const { 'access-control-expose-headers': _exposed, ...hiding } = CORS;
  const [open, closed, hidden] = await Promise.all(
    [CORS, {}, hiding].map(async (cors) => {
      const server = await serveTools({}, { cors });
      return closing(server);
    }),
  );
  const shop = await closing(serveTools({ stock: () => saying('9 umbrellas') }));
  await returnTo(app, 'Shop', { mcp: shop.origin });
  await button(app.steps('tool').first(), 'JSON-RPC').click();
  await expect(app.inspector.getByTestId('rpc-message')).toContainText(['tools/call', '17 umbrellas']);
  await page.keyboard.press('Escape');
  const dialog = await openDialog(app);
  await expect(dialog.getByRole('article', { name: 'spare' })).toContainText('Not connected');
  await expect(dialog.getByRole('article', { name: 'shop' }).getByLabel('Trust this server')).toBeChecked();
  await page.keyboard.press('Escape');

  // A changed address gets neither the old token nor the trust.
  await openFiles(app, {}, { name: 'Changed address' });
  await openDialog(app);
  const address = dialog.getByRole('textbox', { name: 'Address' });
  await address.fill(open.url);
  await button(dialog, 'Add a header').click();
  await dialog.getByLabel('Value').fill(HEADER_TOKEN);
  await button(dialog, 'Connect').click();
  await dialog.getByLabel('Trust this server').check();

  await button(dialog, 'Edit').click();
  await address.fill(hidden.url);
  await expect(dialog).toContainText('the old secrets are not sent there');
  await dialog.getByLabel('Value').fill('another-token');
  await button(dialog, 'Connect').click();
  await expect(dialog.getByRole('alert')).toContainText('Access-Control-Expose-Headers');
  expect(JSON.stringify(hidden.requests)).not.toContain(HEADER_TOKEN);
  await expect(dialog.getByRole('checkbox', { checked: true })).toHaveCount(0);

  await button(dialog, 'Edit').click();
  await address.fill(closed.url);
  await button(dialog, 'Remove this header').click();
  await button(dialog, 'Connect').click();
  await expect(dialog.getByRole('alert')).toContainText('does not let this page read its answer (CORS)');
  await closed.close();
  await button(dialog, 'Reconnect').click();
  await expect(dialog.getByRole('alert')).toContainText('Nothing answers at this address');
  await page.keyboard.press('Escape');

  // 2026-07-28 is used where CORS lets it.
  // While it intercepts anything, Playwright answers every CORS preflight itself.
  await page.unrouteAll();
  const tools = { find: ({ region }) => saying(`In ${region}`) };
  const schemas = {
    find: { type: 'object', properties: { region: { type: 'string', 'x-mcp-header': 'Region' } } },
  };
  const allowing = (more) => ({
    ...CORS,
    'access-control-allow-headers': `content-type, mcp-session-id, mcp-protocol-version${more}`,
  });
  const servers = {
    modern: await closing(serveModern(tools, { schemas, legacy: 'reject' })),
    older: await closing(serveTools({}, { cors: allowing('') })),
    both: await closing(serveModern(tools, { schemas, cors: allowing(', mcp-method, mcp-name') })),
    barred: await closing(serveModern({}, { legacy: 'reject', cors: allowing('') })),
  };
  const endpoint = await openFiles(
    app,
    {},
    { name: 'Protocols', replies: [asks([{ name: 'find', args: { region: '北京' } }]), says('Found.')] },
  );
  await openDialog(app);
  await dialog.getByRole('tab', { name: 'Paste a config' }).click();
  const mcpServers = Object.fromEntries(Object.entries(servers).map(([name, { url }]) => [name, { url }]));
  await dialog.getByRole('textbox', { name: 'Config' }).fill(JSON.stringify({ mcpServers }));
  await button(dialog, 'Connect 4 servers').click();
  await expect(dialog.getByRole('article')).toContainText([
    '2026-07-28',
    '2025-11-25',
    '2025-11-25',
    'Mcp-Method',
  ]);
  await page.keyboard.press('Escape');

  await app.send('Where?');
  const approval = page.getByRole('group', { name: 'Let find run?' });
  await expect(approval).toBeVisible();
  await servers.modern.close();
  // A lost server keeps its list of tools until its workspace is left.
  await openWorkspace(app, 'Changed address');
  await openWorkspace(app, 'Protocols');
  const waiting = page.getByRole('group', { name: 'find has not run. It waits for the MCP server modern' });
  await expect(waiting).toContainText('Nothing answers at this address');
  await expect(page.getByTestId('send')).toBeDisabled();
  await servers.modern.restart();
  await button(waiting, 'Reconnect').click();
  await button(approval, 'Approve').click();
  await app.answers('Found.');
  expect(results(endpoint.requests[1])).toEqual(['In 北京']);
  expect([servers.modern.calls, servers.both.calls]).toEqual([['find'], []]);
});

const weatherServer = (origin) => `import httpx
from mcp.server.fastmcp import FastMCP
mcp = FastMCP("weather")

@mcp.tool()
async def get_alerts(state: str) -> str:
    """Gets a state's weather alerts."""
    try:
        async with httpx.AsyncClient() as client:
            return (await client.get(f"${origin}/{state}")).text
    except Exception:
        return "Unable to fetch alerts."

if __name__ == "__main__":
    mcp.run(transport="stdio")`;

const SUMS_SERVER = `import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import * as z from "zod/v4";
serveStdio(() => {
  const server = new McpServer({ name: "sums", version: "1" });
  const inputSchema = z.object({ a: z.number(), b: z.number() });
  server.registerTool("add", { description: "Adds.", inputSchema }, ({ a, b }) => ({
    content: [{ type: "text", text: String(a + b) }],
  }));
  return server;
});`;

const SUMS_CLIENT = `import asyncio
from pathlib import Path
from langchain.mcp import MCPAdapter

async def main():
    async with MCPAdapter(Path("sums.js")) as adapter:
        [add] = await adapter.list_tools()
        print((await add.ainvoke({"a": 19, "b": 23}))[0]["text"])

asyncio.run(main())`;

test('server files’ tools run in the page’s loop, and for a script’s client @slow', async ({ app }) => {
  test.setTimeout(2 * PYTHON_MS);
  const host = await closing(startHost(({ path }) => ({ body: `Wind in ${path.slice(1)}` })));
  const { requests } = await openFiles(
    app,
    { 'weather.py': weatherServer(host.origin), 'sums.ts': SUMS_SERVER, 'client.py': SUMS_CLIENT },
    {
      replies: [
        asks([
          { name: 'get_alerts', args: { state: 'CA' } },
          { name: 'add', args: { a: 1, b: 2 } },
        ]),
        says('No news.'),
        says('It is windy.'),
      ],
      settings: { toolTimeoutMs: PYTHON_MS },
    },
  );
  await expect(app.tool('get_alerts')).toContainText('MCP tool:');
  await app.ask('Any alerts?', 'No news.');
  expect(results(requests[1])).toEqual(['Unable to fetch alerts.', '3']);
  await button(app.trace, 'Allow this host for this workspace').click();
  await button(app.trace, 'Run the call again').click();
  await app.answers('It is windy.');
  expect(results(requests[2])).toEqual(['Wind in CA', '3']);

  expect((await runScript(app, 'weather.py')).notices).toEqual(['mcp-version-1', 'mcp-server-file']);
  expect(await runScript(app, 'client.py')).toMatchObject({ printed: '42\n', notices: [] });
});
