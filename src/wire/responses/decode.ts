import { asObject, compact, isObject, omit, type JsonObject } from '../../kernel/json';
import type { Message, WireCall } from '../../kernel/model';
import { textPart } from '../../kernel/parts';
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
import { blocksText, contentOfItems, isCall, isTextBlock, opaque } from './items';

interface Item {
  fields: JsonObject;
  path: string;
}

/** What a server or an SDK adds to an item for its own use, and what comes back with it. */
const BOOKKEEPING = ['type', 'id', 'status', 'parsed', 'parsed_arguments'];

const isResult = ({ type }: JsonObject): boolean =>
  type === 'function_call_output' || type === 'custom_tool_call_output';

const readBlock: BlockReader = (block, path, unread) => {
  if (isTextBlock(block)) {
    unread.fields(path, omit(block, [...BOOKKEEPING, 'text', 'refusal']));
    return textPart(blocksText([block]));
  }
  const { type, image_url: url, detail, ...rest } = block;
  if (type !== 'input_image' || typeof url !== 'string') return opaque(block);
  unread.fields(path, rest);
  return compact({ type: 'image', url, detail: unread.text(`${path}.detail`, detail) });
};

/** Every item that is not a result or somebody else's message is part of a reply. */
const isOfReply = (item: JsonObject): boolean =>
  (item.type ?? 'message') === 'message' ? item.role === 'assistant' : !isResult(item);

/** A reply with reasoning goes back item by item as it came, so nothing of it is lost. */
function decodeReply(items: Item[], unread: Unread): Message {
  const echo = items.some(({ fields }) => fields.type === 'reasoning')
    ? { items: items.map(({ fields }) => fields) }
    : undefined;
  const calls: WireCall[] = [];
  for (const { fields, path } of items) {
    const { type = 'message', call_id, name, arguments: text, input, ...rest } = fields;
    if (isCall(fields)) {
      const read = (field: string, value: unknown): string => unread.text(`${path}.${field}`, value) ?? '';
      calls.push({
        id: read('call_id', call_id),
        name: read('name', name),
        arguments: type === 'function_call' ? read('arguments', text) : textArguments(input),
      });
      if (!echo) unread.fields(path, omit(rest, BOOKKEEPING));
    } else if (type === 'message' && !echo) {
      unread.fields(path, omit(fields, [...BOOKKEEPING, 'role', 'content']));
      // Read only for what it leaves unread: `contentOfItems` takes the text.
      decodeContent(`${path}.content`, fields.content, unread, readBlock);
    }
  }
  const said = contentOfItems(items.map(({ fields }) => [fields, blocksText(fields.content)]));
  return compact({ role: 'assistant', ...said, calls, echo });
}

function decodeMessage({ fields, path }: Item, unread: Unread): Message | undefined {
  if (isResult(fields)) {
    const { call_id, output, ...rest } = omit(fields, BOOKKEEPING);
    unread.fields(path, rest);
    const callId = unread.text(`${path}.call_id`, call_id) ?? '';
    return { role: 'tool', ...decodeContent(`${path}.output`, output, unread, readBlock), callId, name: '' };
  }
  const { role, content, ...rest } = omit(fields, BOOKKEEPING);
  if (role !== 'user' && role !== 'system' && role !== 'developer') return unread.add(path, fields);
  unread.fields(path, rest);
  return {
    role: role === 'user' ? role : 'system',
    ...decodeContent(`${path}.content`, content, unread, readBlock),
  };
}

function decodeInput(input: unknown, unread: Unread): Message[] {
  if (typeof input === 'string') return [{ role: 'user', content: input }];
  const groups: (Item | Item[])[] = [];
  for (const item of unread.list('input', input, (fields, path) =>
    isObject(fields) ? { fields, path } : undefined,
  )) {
    const last = groups.at(-1);
    if (!isOfReply(item.fields)) groups.push(item);
    else if (Array.isArray(last)) last.push(item);
    else groups.push([item]);
  }
  return groups.flatMap(
    (group) => (Array.isArray(group) ? decodeReply(group, unread) : decodeMessage(group, unread)) ?? [],
  );
}

/** An unset `strict` stays unset: this API is then strict where the schema allows, but others would refuse the schema. */
function decodeOfferedTool(value: unknown, path: string, unread: Unread): DecodedTool | undefined {
  const { type, ...fields } = asObject(value);
  if (type === 'custom') return decodeTextTool(fields, path, unread);
  return type === 'function' ? decodeTool(fields, path, unread) : undefined;
}

export function decodeResponses({ body }: HttpRequest): DecodedRequest {
  const {
    model,
    instructions,
    input,
    tools,
    tool_choice,
    parallel_tool_calls,
    temperature,
    max_output_tokens,
    top_p,
    reasoning,
    text,
    include,
    stream,
    ...rest
  } = body;
  const unread = new Unread();
  unread.fields('', omit(rest, ['store', 'stream_options']), DEFAULTS);
  const { effort, ...reasoningRest } = unread.object('reasoning', reasoning);
  unread.fields('reasoning', reasoningRest, { summary: 'auto' });
  const { format, ...textRest } = unread.object('text', text);
  unread.fields('text', textRest, { verbosity: 'medium' });
  unread.expect('include', include, ['reasoning.encrypted_content']);

  const offered = unread.list('tools', tools, (tool, at) => decodeOfferedTool(tool, at, unread));
  const content = unread.text('instructions', instructions);
  const system: Message[] = content ? [{ role: 'system', content }] : [];
  const request = compact({
    messages: withToolNames([...system, ...decodeInput(input, unread)]),
    ...toolFields(offered),
    toolChoice: decodeChoice('tool_choice', tool_choice, unread),
    parallelToolCalls: unread.flag('parallel_tool_calls', parallel_tool_calls),
    temperature: unread.number('temperature', temperature),
    maxTokens: unread.number('max_output_tokens', max_output_tokens),
    topP: unread.number('top_p', top_p),
    reasoningEffort: unread.text('reasoning.effort', effort),
    output: decodeOutput('text.format', format, unread),
    stream: unread.flag('stream', stream) ?? false,
  });
  return { model: unread.text('model', model) ?? '', request, unread: unread.found };
}
