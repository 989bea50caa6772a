// Gemini's parts. They are called blocks here, to tell them from ours.
import { compact, parseJson, type JsonObject } from '../../kernel/json';
import type { WireCall } from '../../kernel/model';
import type { Part } from '../../kernel/parts';

const DATA_URL = /^data:([^;,]+);base64,/;

export function blockOf(part: Part): JsonObject {
  if (part.type === 'opaque') return part.block;
  if (part.type === 'reasoning') return { text: part.text, thought: true };
  if (part.type === 'text') return { text: part.text };
  const [head, mimeType] = DATA_URL.exec(part.url) ?? [];
  return head
    ? { inlineData: { mimeType, data: part.url.slice(head.length) } }
    : { fileData: { fileUri: part.url } };
}

export const callBlock = ({ id, name, arguments: text }: WireCall): JsonObject => ({
  functionCall: compact({ id: id || undefined, name, args: parseJson(text).value }),
});
