// The real adapter makes the tools. Its connections are the page's, and `features/mcp/script-calls.ts` answers.
import { loadMcpTools, MCPClientError } from '@langchain/mcp-adapters';
import { asList, asObject, isObject, type JsonObject } from '../../../kernel/json';
import type { McpListing, McpResult } from '../../protocol';
import { activity } from '../activity';
import { locate } from '../exception';
import { McpTool } from '../mcp-tool';
import { useCapability } from '../use-capability';

export * from '@langchain/mcp-adapters';

type Listed = McpListing['tools'];
type Toolsets = Record<string, McpTool[]>;

/** As much of the SDK's client as the adapter's tools use. */
const clientFor = (listed: Listed): object => ({
  getProtocolEra: () => 'legacy',
  listTools: () => ({ tools: listed.map(({ tool }) => tool) }),
  async callTool({ name, arguments: args }: { name: string; arguments: unknown }): Promise<object> {
    const call = listed.find(({ tool }) => tool.name === name)?.id;
    const response = (await useCapability('mcp', { call, args })) as McpResult;
    if ('result' in response) return { content: [], ...response.result };
    throw Object.assign(new Error(response.error.message), { name: 'ProtocolError', ...response.error });
  },
});

const byType = (handling: unknown): JsonObject =>
  typeof handling === 'string'
    ? Object.fromEntries(
        ['text', 'image', 'audio', 'resource', 'resource_link'].map((type) => [type, handling]),
      )
    : asObject(handling);

const onlyTools = (): Promise<never> =>
  Promise.reject(new MCPClientError('Toolglass serves an MCP server’s tools, and nothing else of it.'));

/** Its config chooses no address: code from a link must not decide what the page connects to. */
class MCPAdapter {
  readonly config: JsonObject & { servers: JsonObject };
  readonly getClient = onlyTools;
  readonly listResources = onlyTools;
  readonly listResourceTemplates = onlyTools;
  readonly readResource = onlyTools;
  readonly setLoggingLevel = onlyTools;

  constructor(config: JsonObject = {}) {
    const { servers, mcpServers, ...options } = config;
    const named = servers ?? mcpServers;
    this.config = isObject(named) ? { ...options, servers: named } : { servers: config };
  }

  async listTools(...servers: unknown[]): Promise<McpTool[]> {
    const names = servers.flat().filter((name) => typeof name === 'string');
    const tools = Object.values(await this.#toolsets(names)).flat();
    const twice = tools.find(({ name }, index) => tools.findIndex((other) => other.name === name) < index);
    if (!twice) return tools;
    throw new MCPClientError(
      `Tool name collision: two servers have a tool named "${twice.name}". Leave prefixToolNameWithServerName unset.`,
    );
  }

  getTools(...servers: unknown[]): Promise<McpTool[]> {
    return this.listTools(...servers);
  }

  listToolsets(): Promise<Toolsets> {
    return this.#toolsets([]);
  }

  initializeConnections(): Promise<Toolsets> {
    return this.#toolsets([]);
  }

  /** The connections are the page's, and stay open. */
  close(): Promise<void> {
    return Promise.resolve();
  }

  async #toolsets(list: string[]): Promise<Toolsets> {
    const { channel } = activity;
    if (channel?.purpose === 'load') {
      // An empty list would break the lines that pick a tool from it, so the file stops here.
      activity.onStop?.(locate(new Error()), 'capability');
      return new Promise(() => undefined);
    }
    const commands = Object.fromEntries(
      Object.entries(this.config.servers).map(([name, server]) => {
        const { command, args } = asObject(server);
        return [name, command ? [command, ...asList(args)].map(String) : []];
      }),
    );
    const { tools, notices } = (await useCapability('mcp', { list, commands })) as McpListing;
    for (const notice of notices) channel?.notify(notice);
    const toolsets = [...new Set(tools.map(({ server }) => server))].map(async (name) => {
      const client = clientFor(tools.filter(({ server }) => server === name));
      const made = await loadMcpTools(name, client as never, this.#optionsFor(name));
      return [name, made.map((tool) => Object.setPrototypeOf(tool, McpTool.prototype) as McpTool)] as const;
    });
    return Object.fromEntries(await Promise.all(toolsets));
  }

  #optionsFor(server: string): Parameters<typeof loadMcpTools>[2] {
    const { servers, outputHandling, prefixToolNameWithServerName = true, ...rest } = this.config;
    const { additionalToolNamePrefix, throwOnLoadError, beforeToolCall, afterToolCall } = rest;
    return {
      prefixToolNameWithServerName,
      additionalToolNamePrefix,
      throwOnLoadError,
      beforeToolCall,
      afterToolCall,
      outputHandling: { ...byType(outputHandling), ...byType(asObject(servers[server]).outputHandling) },
    } as never;
  }
}

export { MCPAdapter, MCPAdapter as MultiServerMCPClient };
