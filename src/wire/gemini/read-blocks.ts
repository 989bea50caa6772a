// What a `model` turn holds, in a request's history or in a reply.
import { asText, isObject, omit, type JsonObject } from '../../kernel/json';
import type { WireCall } from '../../kernel/model';
import type { Part } from '../../kernel/parts';
import type { Echo } from '../../kernel/step';
import { NO_SIGNATURE } from '../mends/edits';
import { fieldsOf } from './fields';

/** A file that was uploaded to Google opens only there. */
const PUBLIC_URL = /^https?:\/\/(?!generativelanguage\.googleapis\.com\/|(www\.)?youtu)/;

function imageUrl({ inlineData, fileData }: JsonObject): string | undefined {
  const { mimeType = 'image/', data, fileUri } = fieldsOf(inlineData ?? fileData);
  if (!asText(mimeType).startsWith('image/')) return undefined;
  if (fileData) return PUBLIC_URL.test(asText(fileUri)) ? asText(fileUri) : undefined;
  if (typeof data !== 'string' || mimeType === 'image/') return undefined;
  // The Python SDK writes the URL-safe alphabet, which a `data:` URL may not have.
  return `data:${asText(mimeType)};base64,${data.replaceAll('-', '+').replaceAll('_', '/')}`;
}

export function partOf(block: JsonObject): Part {
  const { text, thought, ...others } = omit(block, ['thoughtSignature']);
  if (typeof text === 'string' || !Object.keys(others).length)
    return { type: thought ? 'reasoning' : 'text', text: asText(text) };
  const url = imageUrl(block);
  return url
    ? { type: 'image', url }
    : { type: 'opaque', format: 'gemini', block: omit(block, ['thoughtSignature']) };
}

export const isCall = ({ functionCall }: JsonObject): boolean => isObject(functionCall);

export function callOf({ functionCall }: JsonObject): WireCall {
  const { id, name, args } = fieldsOf(functionCall);
  return { id: asText(id), name: asText(name), arguments: JSON.stringify(args ?? {}) };
}

/** A stream cuts text anywhere, and the SDKs keep the pieces apart in their history. */
export function partsIn(blocks: JsonObject[]): Part[] {
  const parts: Part[] = [];
  for (const part of blocks.filter((block) => !isCall(block)).map(partOf)) {
    const last = parts.at(-1);
    if (!('text' in part)) parts.push(part);
    else if (last?.type === part.type) last.text += part.text;
    else if (part.text) parts.push(part);
  }
  return parts;
}

/** SDKs put the stand-in on calls that have no signature, some of them in base64. */
const isSigned = ({ thoughtSignature }: JsonObject): boolean =>
  !['', NO_SIGNATURE, btoa(NO_SIGNATURE)].includes(asText(thoughtSignature));

/** A signature must go back on the very block that it came on, so a signed turn is kept whole. */
export const echoOf = (blocks: JsonObject[]): Echo | undefined =>
  blocks.some(isSigned) ? { fields: { parts: blocks } } : undefined;
