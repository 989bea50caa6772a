import { asObject, asText, compact, omit, type JsonObject } from '../../kernel/json';
import type { Message, WireCall } from '../../kernel/model';
import type { Content } from '../../kernel/parts';
import {
  decodeChoice,
  decodeContent,
  decodeOutput,
  decodeTextTool,
  decodeTool,
  DEFAULTS,
  toolFields,
  withToolNames,
  type BlockReader,
  type DecodedTool,
} from '../openai/decode';
import { textArguments } from '../openai/text-tools';
import { Unread } from '../unread';
import type { DecodedRequest, HttpRequest } from '../wire-format';
import { partOf } from './blocks';

const unlessEmpty = (fields: JsonObject): JsonObject | undefined => {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== null);
  return given.length ? Object.fromEntries(given) : undefined;
};

/** What SDKs add to a reply for their own use, and send back with it. */
const SDK_FIELDS = ['index', 'parsed', 'parsed_arguments'];

const readBlock: BlockReader = (block, path, unread) => {
  const part = partOf(block);
  if (part.type === 'opaque') return part;
  unread.fields(path, omit(block, ['type', 'text', 'refusal', 'thinking', 'image_url']));
  unread.fields(`${path}.image_url`, omit(asObject(block.image_url), ['url', 'detail']));
  return part;
};

function decodeFunction(value: unknown, path: string, unread: Unread): WireCall | undefined {
  const { name, arguments: text, ...rest } = asObject(value);
  if (typeof name !== 'string') return undefined;
  unread.fields(path, omit(rest, SDK_FIELDS));
  return { id: '', name, arguments: unread.text(`${path}.arguments`, text) ?? '' };
}

function decodeCall(value: unknown, path: string, unread: Unread): WireCall | undefined {
  const {
    id,
    type,
    function: called,
    custom,
    extra_content,
    thought_signature,
    provider_specific_fields,
    ...rest
  } = asObject(value);
  const { name, input } = asObject(custom);
  const isCustom = type === 'custom';
  const fields = isCustom ? { name, arguments: textArguments(input) } : called;
  const call = decodeFunction(fields, `${path}.function`, unread);
  if (!call) return undefined;
  if (!isCustom) unread.expect(`${path}.type`, type, 'function');
  unread.fields(path, omit(rest, SDK_FIELDS));
  const echo = unlessEmpty({ extra_content, thought_signature, provider_specific_fields });
  return compact({ ...call, id: unread.text(`${path}.id`, id) ?? '', echo });
}

function decodeReply(said: Content, fields: JsonObject, path: string, unread: Unread): Message {
  const { tool_calls, function_call, reasoning_content, reasoning_details, extra_content, ...rest } = fields;
  const refusal = said.content || said.parts ? '' : asText(rest.refusal);
  unread.fields(path, omit(rest, SDK_FIELDS), { refusal });
  const legacyPath = `${path}.function_call`;
  const legacy = decodeFunction(function_call, legacyPath, unread) ?? unread.add(legacyPath, function_call);
  const calls = unread.list(`${path}.tool_calls`, tool_calls, (call, at) => decodeCall(call, at, unread));
  if (legacy) calls.push(legacy);
  const echoed = unlessEmpty({ reasoning_content, reasoning_details, extra_content });
  const echo = echoed || calls.some((call) => call.echo) ? { fields: echoed ?? {} } : undefined;
  return compact({ role: 'assistant', ...said, content: said.content || refusal, calls, echo });
}

const ROLES = ['system', 'developer', 'user', 'assistant', 'tool', 'function'] as const;

function decodeMessage(value: unknown, path: string, unread: Unread): Message | undefined {
  const { role: given, content, ...fields } = asObject(value);
  const role = ROLES.find((known) => known === given);
  if (!role) return undefined;
  const said = decodeContent(`${path}.content`, content, unread, readBlock);
  if (role === 'assistant') return decodeReply(said, fields, path, unread);
  if (role === 'tool' || role === 'function') {
    const { tool_call_id, name, ...rest } = fields;
    unread.fields(path, rest);
    const callId = unread.text(`${path}.tool_call_id`, tool_call_id) ?? '';
    return { role: 'tool', ...said, callId, name: unread.text(`${path}.name`, name) ?? '' };
  }
  unread.fields(path, fields);
  return { role: role === 'user' ? role : 'system', ...said };
}

function decodeWrappedTool(value: unknown, path: string, unread: Unread): DecodedTool | undefined {
  const { type, ...fields } = asObject(value);
  if (type !== 'function' && type !== 'custom') return undefined;
  const { [type]: inner, ...rest } = fields;
  const tool = (type === 'custom' ? decodeTextTool : decodeTool)(asObject(inner), `${path}.${type}`, unread);
  if (tool) unread.fields(path, rest);
  return tool;
}

export function decodeChat({ body }: HttpRequest): DecodedRequest {
  const {
    model,
    messages,
    tools,
    functions,
    tool_choice,
    function_call,
    parallel_tool_calls,
    stop,
    temperature,
    max_tokens,
    max_completion_tokens,
    top_p,
    seed,
    reasoning_effort,
    response_format,
    stream,
    stream_options,
    ...rest
  } = body;
  const unread = new Unread();
  unread.fields('', omit(rest, ['store']), DEFAULTS);
  // Where the body has both the old field and the new, the first of each pair is read.
  if (tools) unread.add('functions', functions);
  if (tool_choice) unread.add('function_call', function_call);
  const limit = unread.number('max_tokens', max_tokens);
  if (limit !== undefined) unread.add('max_completion_tokens', max_completion_tokens);

  const offered = tools
    ? unread.list('tools', tools, (tool, at) => decodeWrappedTool(tool, at, unread))
    : unread.list('functions', functions, (tool, at) => decodeTool(asObject(tool), at, unread));
  const history = unread.list('messages', messages, (message, at) => decodeMessage(message, at, unread));
  const hasLegacyCall = [messages]
    .flat()
    .map(asObject)
    .some((message) => message.function_call || message.role === 'function');
  const stops =
    typeof stop === 'string' ? [stop] : unread.list('stop', stop, (text, at) => unread.text(at, text));
  const request = compact({
    messages: withToolNames(history),
    ...toolFields(offered),
    legacyFunctions: (!tools && (Boolean(functions) || hasLegacyCall)) || undefined,
    toolChoice: decodeChoice(
      tool_choice ? 'tool_choice' : 'function_call',
      tool_choice || function_call,
      unread,
    ),
    parallelToolCalls: unread.flag('parallel_tool_calls', parallel_tool_calls),
    stop: stops.length ? stops : undefined,
    temperature: unread.number('temperature', temperature),
    maxTokens: limit ?? unread.number('max_completion_tokens', max_completion_tokens),
    topP: unread.number('top_p', top_p),
    seed: unread.number('seed', seed),
    reasoningEffort: unread.text('reasoning_effort', reasoning_effort),
    output: decodeOutput('response_format', response_format, unread, 'json_schema'),
    stream: unread.flag('stream', stream) ?? false,
    usageUnasked: (stream === true && asObject(stream_options).include_usage !== true) || undefined,
  });
  return { model: unread.text('model', model) ?? '', request, unread: unread.found };
}
