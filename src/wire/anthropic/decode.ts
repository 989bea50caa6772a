import { asObject, asText, compact, isObject, omit, type JsonObject } from '../../kernel/json';
import type { Message, ModelRequest, WireCall } from '../../kernel/model';
import { contentOf, textPart, type Part } from '../../kernel/parts';
import {
  decodeContent,
  decodeOutput,
  decodeTool,
  toolFields,
  withToolNames,
  type BlockReader,
  type DecodedTool,
} from '../openai/decode';
import { Unread } from '../unread';
import type { DecodedRequest, HttpRequest } from '../wire-format';
import { contentOfBlocks, opaque } from './blocks';
import { originalId } from './call-ids';
import { isThinking } from './encode';

interface Block {
  fields: JsonObject;
  path: string;
}

/** What SDKs add to a block for their own use, and send back with it. */
const SDK_FIELDS = ['type', 'index', 'parsed_output', 'partial_json'];

function imageUrl(source: unknown): string {
  const { type, media_type, data, url } = asObject(source);
  return type === 'base64' && asText(data)
    ? `data:${asText(media_type)};base64,${asText(data)}`
    : asText(url);
}

const readBlock: BlockReader = (block, path, unread) => {
  const url = block.type === 'image' && imageUrl(block.source);
  if (!url && block.type !== 'text') return opaque(block);
  unread.fields(path, omit(block, [...SDK_FIELDS, 'text', 'source']));
  return url ? { type: 'image', url } : textPart(unread.text(`${path}.text`, block.text) ?? '');
};

function decodeCall({ fields, path }: Block, unread: Unread): WireCall {
  const { id, name, input = {}, ...rest } = omit(fields, SDK_FIELDS);
  unread.fields(path, rest, { caller: { type: 'direct' } });
  return {
    id: originalId(unread.text(`${path}.id`, id) ?? ''),
    name: unread.text(`${path}.name`, name) ?? '',
    arguments: JSON.stringify(input),
  };
}

function decodeReply(blocks: Block[], unread: Unread): Message {
  const items = blocks.map(({ fields }) => fields);
  // Read only for what it leaves unread: `contentOfBlocks` takes the text.
  for (const { fields, path } of blocks) if (fields.type === 'text') readBlock(fields, path, unread);
  return compact({
    role: 'assistant',
    ...contentOfBlocks(items),
    calls: blocks
      .filter(({ fields }) => fields.type === 'tool_use')
      .map((block) => decodeCall(block, unread)),
    echo: items.some(isThinking) ? { items } : undefined,
  });
}

function decodeResult({ fields, path }: Block, unread: Unread): Message {
  const { tool_use_id, content, is_error, ...rest } = omit(fields, SDK_FIELDS);
  unread.fields(path, rest);
  return compact({
    role: 'tool',
    ...decodeContent(`${path}.content`, content, unread, readBlock),
    callId: originalId(unread.text(`${path}.tool_use_id`, tool_use_id) ?? ''),
    name: '',
    isError: unread.flag(`${path}.is_error`, is_error) || undefined,
  });
}

function decodeMessage(value: unknown, path: string, unread: Unread): Message[] | undefined {
  const { role, content, ...rest } = asObject(value);
  if (role !== 'user' && role !== 'assistant' && role !== 'system') return undefined;
  unread.fields(path, rest);
  const listed = typeof content === 'string' ? [{ type: 'text', text: content }] : content;
  const blocks = unread.list(`${path}.content`, listed, (fields, at) =>
    isObject(fields) ? { fields, path: at } : undefined,
  );
  if (role === 'assistant') return [decodeReply(blocks, unread)];

  const results: Message[] = [];
  const parts: Part[] = [];
  for (const block of blocks) {
    if (block.fields.type === 'tool_result') results.push(decodeResult(block, unread));
    else parts.push(readBlock(block.fields, block.path, unread));
  }
  return results.length && !parts.length ? results : [...results, { role, ...contentOf(parts) }];
}

/** A tool of any other type is Anthropic's own, and only its models know the schema. */
function decodeOfferedTool(value: unknown, path: string, unread: Unread): DecodedTool | undefined {
  const { type, input_schema: parameters, ...fields } = asObject(value);
  const isOwn = (type ?? 'custom') === 'custom' && isObject(parameters);
  return isOwn
    ? decodeTool({ ...omit(fields, ['eager_input_streaming']), parameters }, path, unread)
    : undefined;
}

function decodeChoice(
  value: unknown,
  unread: Unread,
): Pick<ModelRequest, 'toolChoice' | 'parallelToolCalls'> {
  const { type, name, disable_parallel_tool_use, ...rest } = asObject(value);
  const named = type === 'tool' && typeof name === 'string' ? { name } : undefined;
  const toolChoice = type === 'auto' || type === 'none' ? type : type === 'any' ? 'required' : named;
  if (!toolChoice) return unread.add('tool_choice', value) ?? {};
  unread.fields('tool_choice', rest);
  const isSerial = unread.flag('tool_choice.disable_parallel_tool_use', disable_parallel_tool_use);
  return { toolChoice, parallelToolCalls: isSerial === undefined ? undefined : !isSerial };
}

export function decodeAnthropic({ body }: HttpRequest): DecodedRequest {
  const {
    model,
    system,
    messages,
    tools,
    tool_choice,
    stop_sequences,
    temperature,
    top_p,
    max_tokens,
    output_config,
    output_format,
    stream,
    ...rest
  } = body;
  const unread = new Unread();
  // `thinking` is named among these: other APIs have no switch or budget that means the same.
  unread.fields('', rest, { metadata: {}, service_tier: 'auto', thinking: { type: 'disabled' } });
  const { effort, format, ...config } = unread.object('output_config', output_config);
  unread.fields('output_config', config);
  if (format) unread.add('output_format', output_format);

  const instructions = decodeContent('system', system, unread, readBlock);
  const history = unread
    .list('messages', messages, (message, at) => decodeMessage(message, at, unread))
    .flat();
  if (instructions.content || instructions.parts) history.unshift({ role: 'system', ...instructions });
  const stops = unread.list('stop_sequences', stop_sequences, (text, at) => unread.text(at, text));
  const request = compact({
    messages: withToolNames(history),
    ...toolFields(unread.list('tools', tools, (tool, at) => decodeOfferedTool(tool, at, unread))),
    ...decodeChoice(tool_choice, unread),
    stop: stops.length ? stops : undefined,
    temperature: unread.number('temperature', temperature),
    topP: unread.number('top_p', top_p),
    maxTokens: unread.number('max_tokens', max_tokens),
    reasoningEffort: unread.text('output_config.effort', effort),
    wantsReasoning: unread.found.has('thinking') || undefined,
    output: decodeOutput(format ? 'output_config.format' : 'output_format', format ?? output_format, unread),
    stream: unread.flag('stream', stream) ?? false,
  });
  return { model: unread.text('model', model) ?? '', request, unread: unread.found };
}
