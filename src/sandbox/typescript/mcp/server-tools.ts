// The tools of the MCP servers that files make. Each server lists, checks and runs its own.
import { ToolMessage, type ToolCall } from '@langchain/core/messages';
import { DynamicStructuredTool } from '@langchain/core/tools';
import type { Failure } from '../../../kernel/failure';
import { asList, asObject, asText, compact, type JsonObject } from '../../../kernel/json';
import { outcomeOfResult, parametersOf, SERVER_FILE } from '../../../kernel/mcp-result';
import { toolSpecSchema, type ToolSpec } from '../../../kernel/tool';
import type { DefinedTool } from '../../protocol';
import type { EvaluatedFile } from '../evaluate';
import { Refusal } from '../exception';
import type { LangChainTool } from '../langchain-tool';
import { PageTransport, takeStarted } from './page-transport';

type Place = Pick<DefinedTool, 'location' | 'endLine'>;

const HELLO = {
  protocolVersion: '2025-06-18',
  capabilities: {},
  clientInfo: { name: 'toolglass', version: '1' },
};
const MAX_PAGES = 100;

interface Server {
  connect: (transport: PageTransport) => Promise<void>;
}

/** An `McpServer` or a low-level `Server` of either version, which its file has left unconnected. */
function isIdleServer(value: unknown): value is Server {
  const own = asObject(value);
  const lowLevel = 'registerTool' in own ? asObject(own.server) : own;
  return 'getClientCapabilities' in lowLevel && 'connect' in lowLevel && !lowLevel.transport;
}

/** Where the name is registered, or else where it is first written. */
function placeOf(name: string, files: EvaluatedFile[]): Place | undefined {
  const quoted = `["'\`]${name.replace(/[^\w-]/g, '.')}["'\`]`;
  const notServers = '(?!\\s*,\\s*version\\b)';
  for (const before of ['\\.(registerT|t)ool\\(\\s*', '\\bname["\']?\\s*:\\s*', ''])
    for (const { name: file, source, topLevel } of files) {
      const at = source.search(new RegExp(before + quoted + notServers));
      if (at < 0) continue;
      const line = source.slice(0, at).split('\n').length;
      return {
        location: { file, line },
        endLine: topLevel.find((each) => each.line === line)?.endLine ?? line,
      };
    }
  return undefined;
}

function toolFor(
  { name, description = '', parameters }: ToolSpec,
  server: string,
  to: PageTransport,
): LangChainTool {
  // In place of LangChain's own, which would check the arguments before the server could.
  async function invoke({ args, id = '' }: ToolCall): Promise<ToolMessage> {
    const outcome = outcomeOfResult(await to.request('tools/call', { name, arguments: args }), server);
    if ('failure' in outcome) throw new Refusal(outcome.failure);
    return new ToolMessage({ ...outcome, tool_call_id: id });
  }
  return Object.assign(new DynamicStructuredTool({ name, description, schema: parameters, func: invoke }), {
    invoke,
  });
}

async function listing(transport: PageTransport): Promise<{ server: string; tools: JsonObject[] }> {
  let server = '';
  async function ask(method: string, params: JsonObject): Promise<JsonObject> {
    const result = await transport.request(method, params);
    const outcome = outcomeOfResult(result, server);
    if ('failure' in outcome) throw new Refusal(outcome.failure);
    return result;
  }
  const { serverInfo, capabilities } = await ask('initialize', HELLO);
  server = asText(asObject(serverInfo).name);
  transport.tell({ method: 'notifications/initialized' });
  const tools: JsonObject[] = [];
  let cursor: unknown;
  for (let page = 0; asObject(capabilities).tools && (cursor || !page); page++) {
    if (page === MAX_PAGES)
      throw new Refusal({ code: 'mcp-error', subject: server, detail: 'The list has no end.' });
    const result = await ask('tools/list', compact({ cursor }));
    tools.push(...asList(result.tools).map(asObject));
    cursor = result.nextCursor;
  }
  return { server, tools };
}

/** Those of the servers that have begun since the last call, and of the file's unconnected ones. */
export async function serverTools(
  file: EvaluatedFile,
  all: EvaluatedFile[],
  add: (tool: LangChainTool, defined: DefinedTool) => void,
): Promise<Failure[]> {
  for (const { value } of file.topLevel) if (isIdleServer(value)) await value.connect(new PageTransport());
  const failures: Failure[] = [];
  const top = { location: { file: file.name, line: 1 }, endLine: 1 };
  for (const transport of takeStarted()) {
    try {
      const { server, tools } = await listing(transport);
      for (const { name, description, inputSchema } of tools) {
        const place = placeOf(asText(name), [file, ...all]) ?? top;
        const parameters = inputSchema && parametersOf(asObject(inputSchema));
        const { data: spec, error } = toolSpecSchema.safeParse(compact({ name, description, parameters }));
        const origin = { form: 'object', library: SERVER_FILE } as const;
        if (spec)
          add(toolFor(spec, server, transport), {
            spec,
            returnDirect: false,
            hasCode: true,
            origin,
            ...place,
          });
        else {
          const subject = String(error.issues[0]?.path[0]).replace('parameters', 'inputSchema');
          failures.push({
            code: 'wrong-field',
            subject,
            detail: error.issues[0]?.message,
            location: place.location,
          });
        }
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      failures.push({ ...error.failure, location: top.location });
    }
  }
  return failures;
}
