// Serves scripts the connected servers' tools, on the same terms as the page's own loop has them.
import { dequal } from 'dequal/lite';
import * as z from 'zod/mini';
import { findTool } from '../../kernel/call-tool';
import { fail, failureText, succeed, type Failure, type Result } from '../../kernel/failure';
import { asNumber, asObject, asText, compact, isObject, parseJson, type JsonObject } from '../../kernel/json';
import { isOfServerFile } from '../../kernel/mcp-result';
import { jsonObjectSchema } from '../../kernel/schema';
import type { ScriptListener, ToolUse } from '../../kernel/script/script';
import type { Log } from '../../kernel/step';
import type { Tool, ToolOutcome } from '../../kernel/tool';
import type { McpListing, McpResult } from '../../sandbox/protocol';
import { exchangeSchema } from './schema';
import { listing, listRequestSchema } from './script-listing';

const requestSchema = z.union([listRequestSchema, z.object({ call: z.string(), args: jsonObjectSchema })]);

/** An adapter may put a prefix before the server's own name. */
const isNameOf = (own: string, inScript: string): boolean => inScript === own || inScript.endsWith(`_${own}`);

const ownName = ({ server, spec }: Tool): string => server?.toolName ?? spec.name;

export interface Servers {
  /** The tools that are switched on. */
  tools: () => Promise<Tool[]>;
  /** Asks the user, if this call needs it. Resolves to why it may not run, if it may not. */
  approve: (tool: Tool, args: JsonObject, signal: AbortSignal) => Promise<Failure | undefined>;
}

type MadeCall = Pick<ToolUse, 'name' | 'outcome' | 'logs' | 'ms'> & { args: JsonObject };

export class ScriptCalls {
  readonly #servers: Servers;
  /** Calls that the running script has yet to report. */
  #made: MadeCall[] = [];
  #listener: ScriptListener | undefined;

  constructor(servers: Servers) {
    this.#servers = servers;
  }

  async serve(input: unknown, signal: AbortSignal): Promise<Result<McpListing | McpResult>> {
    const { data: request } = requestSchema.safeParse(input);
    if (!request)
      return fail({ code: 'sandbox-failed', detail: 'The sandbox sent a malformed MCP request.' });
    const tools = (await this.#servers.tools()).filter((tool) => tool.server ?? isOfServerFile(tool));
    return succeed(
      'list' in request
        ? listing(tools, request)
        : await this.#call(tools, request.call, request.args, signal),
    );
  }

  /** A script only learns a call's result. The trace gets the page's own record of it, exchange included. */
  watch(listener: ScriptListener): ScriptListener {
    this.#made = [];
    this.#listener = listener;
    return {
      ...listener,
      onToolUse: (use) => {
        const { value } = parseJson(use.input);
        const index = this.#made.findIndex(
          ({ name, args }) => isNameOf(name, use.name) && dequal(args, value),
        );
        listener.onToolUse({ ...use, ...(index >= 0 && this.#made.splice(index, 1)[0]), name: use.name });
      },
    };
  }

  /** The user is not asked again about a call that they approved in the reply, unless its server is a stranger. */
  async #refusalOf(tool: Tool, args: JsonObject, signal: AbortSignal): Promise<Failure | undefined> {
    const isApproved =
      tool.server?.isTrusted !== false &&
      this.#listener?.takeApproval?.((call) => isNameOf(ownName(tool), call.name) && dequal(call.args, args));
    return isApproved ? undefined : this.#servers.approve(tool, args, signal);
  }

  async #call(tools: Tool[], name: string, args: JsonObject, signal: AbortSignal): Promise<McpResult> {
    const tool = findTool(tools, name);
    const refusal = tool && (await this.#refusalOf(tool, args, signal));
    const start = Date.now();
    const logs: Log[] = [];
    const available = tools.map(({ spec }) => spec.name).join(', ');
    const outcome: ToolOutcome =
      tool?.call && !refusal
        ? await tool.call(args, { callId: '', signal, onLog: (log) => logs.push(log) })
        : { failure: refusal ?? { code: 'unknown-tool', subject: name, detail: available } };
    this.#made.push({ name: tool ? ownName(tool) : name, args, outcome, logs, ms: Date.now() - start });
    return responseTo(outcome);
  }
}

/** What MCP's clients report when no response comes. */
const ERROR_CODES: Partial<Record<Failure['code'], number>> = { 'mcp-lost': -32000, 'mcp-timeout': -32001 };
const INTERNAL_ERROR = -32603;

/** The server's own response. What the page decides, such as a rejection, is an error for the model to read. */
function responseTo(outcome: ToolOutcome): McpResult {
  const exchange = exchangeSchema.safeParse(asObject(outcome).mcp).data;
  const { result, error } =
    exchange?.messages.findLast(({ sent, body }) => !sent && !body.method)?.body ?? {};
  if (isObject(result)) return { result };
  if (isObject(error))
    return { error: { code: asNumber(error.code) ?? INTERNAL_ERROR, message: asText(error.message) } };
  if (!('failure' in outcome)) {
    const content = [{ type: 'text', text: outcome.content }];
    return { result: compact({ content, structuredContent: outcome.artifact }) };
  }
  const { failure } = outcome;
  const code = ERROR_CODES[failure.code];
  if (code) return { error: { code, message: failureText(failure) } };
  const text = (failure.code === 'mcp-error' && failure.detail) || failureText(failure);
  return { result: { content: [{ type: 'text', text }], isError: true } };
}
