import { asObject, asText, omit } from '../../kernel/json';
import type { Message, WireCall } from '../../kernel/model';
import { contentOf, partsOf, type Part } from '../../kernel/parts';
import type { ToolSpec } from '../../kernel/tool';
import { decodeTool } from '../openai/decode';
import { withPairedCalls } from '../pair-calls';
import { Unread } from '../unread';
import type { DecodedRequest, HttpRequest } from '../wire-format';
import { decodeImages, decodeOptions } from './options';

const ROLES = ['system', 'user', 'assistant', 'tool'] as const;

function decodeCall(value: unknown, path: string, unread: Unread): WireCall | undefined {
  const { id, function: called, ...rest } = asObject(value);
  const { name, arguments: args, ...others } = omit(asObject(called), ['index']);
  if (typeof name !== 'string') return undefined;
  unread.fields(path, rest, { type: 'function' });
  unread.fields(`${path}.function`, others);
  return { id: asText(id), name, arguments: typeof args === 'string' ? args : JSON.stringify(args ?? {}) };
}

function decodeMessage(value: unknown, path: string, unread: Unread): Message | undefined {
  const { role: given, content, images, ...fields } = asObject(value);
  const role = ROLES.find((known) => known === asText(given).toLowerCase());
  if (!role) return undefined;
  const parts = [
    ...partsOf({ content: unread.text(`${path}.content`, content) ?? '' }),
    ...decodeImages(`${path}.images`, images, unread),
  ];
  if (role === 'assistant') {
    const { thinking, tool_calls, ...rest } = fields;
    unread.fields(path, rest);
    const text = unread.text(`${path}.thinking`, thinking);
    const thought: Part[] = text ? [{ type: 'reasoning', text }] : [];
    const calls = unread.list(`${path}.tool_calls`, tool_calls, (call, at) => decodeCall(call, at, unread));
    return { role, ...contentOf([...thought, ...parts]), calls };
  }
  if (role === 'tool') {
    // Older tutorials write `name`.
    const { tool_name, name, tool_call_id, ...rest } = fields;
    unread.fields(path, rest);
    return {
      role,
      ...contentOf(parts),
      callId: asText(tool_call_id),
      name: asText(tool_name) || asText(name),
    };
  }
  unread.fields(path, fields);
  return { role, ...contentOf(parts) };
}

function decodeWrappedTool(value: unknown, path: string, unread: Unread): ToolSpec | undefined {
  const { function: fields, ...rest } = asObject(value);
  const tool = decodeTool(asObject(fields), `${path}.function`, unread);
  if (tool) unread.fields(path, rest, { type: 'function' });
  return tool?.spec;
}

export function decodeOllama({ body }: HttpRequest): DecodedRequest {
  const { model, messages, tools, ...rest } = body;
  const unread = new Unread();
  const request = {
    messages: withPairedCalls(
      unread.list('messages', messages, (message, at) => decodeMessage(message, at, unread)),
    ),
    tools: unread.list('tools', tools, (tool, at) => decodeWrappedTool(tool, at, unread)),
    ...decodeOptions(rest, unread),
  };
  return { model: unread.text('model', model) ?? '', request, unread: unread.found };
}
