import { asObject, asText, compact, isObject, type JsonObject } from '../../kernel/json';
import type { Message, WireCall } from '../../kernel/model';
import { contentOf, partsOf, textPart, type Part } from '../../kernel/parts';
import { partOf } from '../gemini/read-blocks';
import { decodeContent, type BlockReader } from '../openai/decode';
import { withPairedCalls } from '../pair-calls';
import type { Unread } from '../unread';

/** What a step says. Neighbours of one role that have `joins` make one message. */
type Said = { role: 'user' | 'assistant'; parts: Part[]; calls: WireCall[]; joins: true } | Message;

const MEDIA = ['image', 'audio', 'video', 'document'];

const isContent = (value: unknown): boolean => ['text', ...MEDIA].includes(asText(asObject(value).type));

/** Media become parts of generateContent, so that a Gemini connection gets them all. */
const readBlock: BlockReader = (block, path, unread) => {
  const { type = 'text', text, data, uri, mime_type: mimeType, ...rest } = block;
  if (type === 'text' && typeof text === 'string') {
    unread.fields(path, rest);
    return textPart(text);
  }
  if (!MEDIA.includes(asText(type)) || !(data || uri))
    return { type: 'opaque', format: 'interactions', block };
  unread.fields(path, rest);
  const media = data
    ? { inlineData: compact({ mimeType, data }) }
    : { fileData: compact({ mimeType, fileUri: uri }) };
  return type === 'image' ? partOf(media) : { type: 'opaque', format: 'gemini', block: media };
};

const partsAt = (path: string, content: unknown, unread: Unread): Part[] =>
  partsOf(decodeContent(path, content, unread, readBlock));

/** A result is text, a list of content, or any other JSON. */
function decodeResult(fields: JsonObject, path: string, unread: Unread): Message {
  const { call_id, name, result, is_error, ...rest } = fields;
  unread.fields(path, rest);
  const isSaid =
    typeof result === 'string' || (Array.isArray(result) && result[0] && result.every(isContent));
  return compact({
    role: 'tool',
    ...(isSaid
      ? decodeContent(`${path}.result`, result, unread, readBlock)
      : { content: JSON.stringify(result ?? null) }),
    callId: unread.text(`${path}.call_id`, call_id) ?? '',
    name: unread.text(`${path}.name`, name) ?? '',
    isError: unread.flag(`${path}.is_error`, is_error) || undefined,
  });
}

function decodeStep(step: unknown, path: string, unread: Unread): Said | undefined {
  const { type, ...fields } = asObject(step);
  const ofReply = (parts: Part[], calls: WireCall[] = []): Said => ({
    role: 'assistant',
    parts,
    calls,
    joins: true,
  });
  if (type === 'function_result') return decodeResult(fields, path, unread);
  if (type === 'function_call') {
    const { id, name, arguments: args, ...rest } = fields;
    if (typeof name !== 'string') return undefined;
    unread.fields(path, rest);
    return ofReply([], [{ id: asText(id), name, arguments: JSON.stringify(args ?? {}) }]);
  }
  if (type === 'thought') {
    const { summary, ...rest } = fields;
    unread.fields(path, rest);
    const parts = partsAt(`${path}.summary`, summary, unread);
    return ofReply(parts.map((part) => (part.type === 'text' ? { ...part, type: 'reasoning' } : part)));
  }
  if (type === 'model_output' || type === 'user_input' || type === 'system_input') {
    const { content, ...rest } = fields;
    unread.fields(path, rest);
    const parts = partsAt(`${path}.content`, content, unread);
    if (type === 'model_output') return ofReply(parts);
    const said = contentOf(parts);
    return type === 'user_input' ? { role: 'user', ...said } : { role: 'system', ...said };
  }
  if (!isContent(step)) return undefined;
  return { role: 'user', parts: [readBlock(asObject(step), path, unread)], calls: [], joins: true };
}

/** The input as a list, which may mix steps with the user's bare content. */
export const stepsOf = (input: unknown): unknown =>
  typeof input === 'string' ? [{ type: 'user_input', content: input }] : isObject(input) ? [input] : input;

export function decodeInput(input: unknown, unread: Unread): Message[] {
  const joined: Said[] = [];
  for (const said of unread.list('input', stepsOf(input), (step, at) => decodeStep(step, at, unread))) {
    const last = joined.at(-1);
    if (last && 'joins' in last && 'joins' in said && last.role === said.role) {
      last.parts.push(...said.parts);
      last.calls.push(...said.calls);
    } else joined.push(said);
  }
  return withPairedCalls(
    joined.map((said): Message => {
      if (!('joins' in said)) return said;
      const { role, parts, calls } = said;
      return role === 'user' ? { role, ...contentOf(parts) } : { role, ...contentOf(parts), calls };
    }),
  );
}
