import { compact, isObject, parseJson, type JsonObject } from '../../kernel/json';
import type { Message, ModelRequest, WireCall } from '../../kernel/model';
import { partsOf, type Content, type Part } from '../../kernel/parts';
import { imageDetails, optionsSet, outputDescription, strictOf, type Target } from '../wire-format';

/** The API requires a limit. Every current model, and the servers that imitate the API, can write this much. */
export const DEFAULT_MAX_TOKENS = 8000;

const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'];

export const isThinking = ({ type }: JsonObject): boolean =>
  type === 'thinking' || type === 'redacted_thinking';

/** An input must be an object. Any other text is wrapped as Anthropic's docs advise, so that none is lost. */
export function callBlock({ id, name, arguments: text }: WireCall): JsonObject {
  const { value } = parseJson(text.trim() || '{}');
  return { type: 'tool_use', id, name, input: isObject(value) ? value : { INVALID_JSON: text } };
}

function blockOf(part: Part): JsonObject {
  if (part.type === 'opaque') return part.block;
  if (part.type !== 'image') return { type: 'text', text: part.text };
  const [start, media_type] = /^data:([^;,]+)[^,]*;base64,/.exec(part.url) ?? [];
  const source = start
    ? { type: 'base64', media_type, data: part.url.slice(start.length) }
    : { type: 'url', url: part.url };
  return { type: 'image', source };
}

/** The API refuses a block of blank text. */
const isSaid = ({ type, text }: JsonObject): boolean => type !== 'text' || /\S/.test(String(text));

const contentField = ({ content, parts }: Content): string | JsonObject[] =>
  parts?.map(blockOf).filter(isSaid) ?? content;

function replyBlocks(message: Extract<Message, { role: 'assistant' }>): JsonObject[] {
  const calls = message.calls.map(callBlock);
  const received = message.echo?.items;
  // Thinking is refused unless it comes back unchanged, and in its place among the other blocks.
  const said = received?.some(isThinking)
    ? received.flatMap((block) => (block.type === 'tool_use' ? calls.splice(0, 1) : [block]))
    : partsOf(message).map(blockOf);
  return [...said, ...calls].filter(isSaid);
}

function encodeMessages(history: Message[]): JsonObject[] {
  const messages: JsonObject[] = [];
  /** The results of one reply go in one message. */
  let results: JsonObject[] = [];
  for (const message of history) {
    const { role } = message;
    if (message.role === 'tool') {
      if (!results.length) messages.push({ role: 'user', content: results });
      const { callId: tool_use_id, isError: is_error } = message;
      results.push(compact({ type: 'tool_result', tool_use_id, content: contentField(message), is_error }));
    } else if (role !== 'system') {
      results = [];
      const content = message.role === 'assistant' ? replyBlocks(message) : contentField(message);
      if (role === 'user' || content.length) messages.push({ role, content });
    }
  }
  return messages;
}

function encodeChoice({ toolChoice, parallelToolCalls }: ModelRequest): JsonObject | undefined {
  if (toolChoice === 'none') return { type: 'none' };
  if (!toolChoice && parallelToolCalls === undefined) return undefined;
  return compact({
    ...(typeof toolChoice === 'object'
      ? { type: 'tool', name: toolChoice.name }
      : { type: toolChoice === 'required' ? 'any' : 'auto' }),
    disable_parallel_tool_use: parallelToolCalls === undefined ? undefined : !parallelToolCalls,
  });
}

function encodeTools(request: ModelRequest): JsonObject {
  if (!request.tools.length) return {};
  const tools = request.tools.map((spec) => {
    const { name, description, parameters } = spec;
    const input_schema = parameters.type ? parameters : { type: 'object', ...parameters };
    return compact({ name, description, input_schema, strict: strictOf(request, spec) });
  });
  return { tools, tool_choice: encodeChoice(request) };
}

const effortOf = ({ reasoningEffort }: ModelRequest): string | undefined =>
  EFFORTS.find((effort) => effort === reasoningEffort);

/** Every system message goes to the top, wherever it stood. */
export function encodeAnthropic(request: ModelRequest, target: Target): JsonObject {
  const system = request.messages.flatMap(({ role, content }) => (role === 'system' && content) || []);
  const schema = request.output?.schema;
  const effort = effortOf(request);
  return compact({
    model: target.model,
    system: system.join('\n\n') || undefined,
    messages: encodeMessages(request.messages),
    ...encodeTools(request),
    stop_sequences: request.stop,
    temperature: request.temperature,
    top_p: request.topP,
    max_tokens: request.maxTokens ?? DEFAULT_MAX_TOKENS,
    output_config:
      (schema ?? effort) && compact({ effort, format: schema && { type: 'json_schema', schema } }),
    stream: request.stream,
  });
}

export const leftOutOfAnthropic = (request: ModelRequest): string[] => [
  ...optionsSet(request, ['seed']),
  ...(request.output?.schema ? [] : optionsSet(request, ['output'])),
  ...(effortOf(request) ? [] : optionsSet(request, ['reasoningEffort'])),
  ...outputDescription(request),
  ...imageDetails(request),
];
