// What Chat Completions and Responses write alike.
import { asObject, asText, compact, isObject, omit, type JsonObject } from '../../kernel/json';
import type { Message, ModelRequest } from '../../kernel/model';
import { contentOf, textPart, type Content, type Part } from '../../kernel/parts';
import type { ToolSpec } from '../../kernel/tool';
import type { Unread } from '../unread';
import { TEXT_PARAMETERS } from './text-tools';

export interface DecodedTool {
  spec: ToolSpec;
  strict?: boolean;
  takesText?: boolean;
}

export function decodeTool(fields: JsonObject, path: string, unread: Unread): DecodedTool | undefined {
  const { name, description, parameters, strict, ...rest } = fields;
  if (typeof name !== 'string') return undefined;
  unread.fields(path, rest);
  if (!isObject(parameters)) unread.add(`${path}.parameters`, parameters);
  const spec = compact({
    name,
    description: unread.text(`${path}.description`, description),
    parameters: isObject(parameters) ? parameters : { type: 'object', properties: {} },
  });
  return { spec, strict: unread.flag(`${path}.strict`, strict) };
}

export function decodeTextTool(fields: JsonObject, path: string, unread: Unread): DecodedTool | undefined {
  const { name, description, ...rest } = fields;
  const tool = decodeTool({ name, description, parameters: TEXT_PARAMETERS }, path, unread);
  if (tool) unread.fields(path, rest, { format: { type: 'text' } });
  return tool && { ...tool, takesText: true };
}

export function toolFields(
  offered: DecodedTool[],
): Pick<ModelRequest, 'tools' | 'strict' | 'strictTools' | 'textTools'> {
  const namesOf = (tools: DecodedTool[]): string[] | undefined =>
    tools.length ? tools.map(({ spec }) => spec.name) : undefined;
  const isShared = offered.every(({ strict }) => strict === offered[0]?.strict);
  return {
    tools: offered.map(({ spec }) => spec),
    strict: isShared ? offered[0]?.strict : undefined,
    strictTools: isShared ? undefined : namesOf(offered.filter(({ strict }) => strict)),
    textTools: namesOf(offered.filter(({ takesText }) => takesText)),
  };
}

/** Chat Completions keeps the schema's fields under `nest`, and Responses beside the type. */
export function decodeOutput(
  path: string,
  value: unknown,
  unread: Unread,
  nest?: string,
): ModelRequest['output'] {
  const { type, ...outer } = unread.object(path, value);
  if (type === 'text' || type === 'json_object') {
    unread.fields(path, outer);
    return type === 'text' ? undefined : {};
  }
  const { schema, name, description, strict, ...rest } = nest ? asObject(outer[nest]) : outer;
  if (type !== 'json_schema' || !isObject(schema)) return unread.add(path, value);
  const at = nest ? `${path}.${nest}` : path;
  if (nest) unread.fields(path, omit(outer, [nest]));
  unread.fields(at, rest);
  return compact({
    schema,
    name: unread.text(`${at}.name`, name),
    description: unread.text(`${at}.description`, description),
    strict: unread.flag(`${at}.strict`, strict),
  });
}

/** Values that SDKs send unasked, and that are what a server does anyway. */
export const DEFAULTS: JsonObject = {
  n: 1,
  frequency_penalty: 0,
  presence_penalty: 0,
  logprobs: false,
  top_logprobs: 0,
  logit_bias: {},
  metadata: {},
  modalities: ['text'],
  service_tier: 'auto',
  truncation: 'disabled',
  background: false,
};

export function decodeChoice(path: string, choice: unknown, unread: Unread): ModelRequest['toolChoice'] {
  if (choice === 'auto' || choice === 'none' || choice === 'required') return choice;
  const { type = 'function', custom = choice, function: named = custom } = asObject(choice);
  const name = asText(asObject(named).name);
  return name && (type === 'function' || type === 'custom') ? { name } : unread.add(path, choice);
}

export type BlockReader = (block: JsonObject, path: string, unread: Unread) => Part;

export function decodeContent(
  path: string,
  content: unknown,
  unread: Unread,
  readBlock: BlockReader,
): Content {
  if (typeof content === 'string') return { content };
  const read = (block: unknown, at: string): Part | undefined =>
    isObject(block) ? readBlock(block, at, unread) : typeof block === 'string' ? textPart(block) : undefined;
  return contentOf(unread.list(path, content, read));
}

/** A result on the wire does not name its tool, so the name is that of the call before it. */
export function withToolNames(messages: Message[]): Message[] {
  const names = new Map<string, string>();
  return messages.map((message) => {
    if (message.role === 'assistant') for (const { id, name } of message.calls) names.set(id, name);
    if (message.role !== 'tool' || message.name) return message;
    return { ...message, name: names.get(message.callId) ?? '' };
  });
}
