import { readArguments } from '../../kernel/arguments';
import { wasCutByLimit } from '../../kernel/calls';
import { newId } from '../../kernel/id';
import type { JsonObject } from '../../kernel/json';
import type { ModelRequest } from '../../kernel/model';
import type { Part } from '../../kernel/parts';
import { inPieces, type ComposedReply } from '../composed-response';
import { GrowingReply } from '../growing-reply';
import { servedReply } from '../served-reply';
import type { ReplyStream, ServedError, WrittenReply } from '../wire-format';
import { blockOf, callBlock } from './blocks';

const STATUSES: Record<number, string> = {
  401: 'UNAUTHENTICATED',
  403: 'PERMISSION_DENIED',
  404: 'NOT_FOUND',
  429: 'RESOURCE_EXHAUSTED',
  499: 'CANCELLED',
  502: 'UNAVAILABLE',
  503: 'UNAVAILABLE',
  504: 'DEADLINE_EXCEEDED',
};

export const writeError = ({ status, message }: ServedError): string =>
  JSON.stringify({
    error: {
      code: status,
      message,
      status: STATUSES[status] ?? (status < 500 ? 'INVALID_ARGUMENT' : 'INTERNAL'),
    },
  });

const isForeign = (part: Part): boolean => part.type === 'opaque' && part.format !== 'gemini';

/** Scripts read `parts[0]`, so thoughts come only when asked for, as they do from Google. */
const shown = (parts: Part[], { wantsReasoning }: ModelRequest): Part[] =>
  parts.filter((part) => !isForeign(part) && (wantsReasoning || part.type !== 'reasoning'));

const candidates = (blocks: JsonObject[], more?: JsonObject): JsonObject[] => [
  // The SDKs drop a turn from a chat's history if any chunk of it has no parts.
  { content: { role: 'model', parts: blocks.length ? blocks : [{ text: '' }] }, ...more, index: 0 },
];

/** A whole reply, or a stream's last chunk. A call whose arguments are no object ends it as it does at Google. */
function ending(reply: ComposedReply, said: JsonObject[]): JsonObject {
  const { calls, finishReason, usage } = servedReply(reply);
  const broken = calls.find((call) => !readArguments(call.arguments).args);
  const callBlocks = calls.map((call) =>
    callBlock({ ...call, arguments: JSON.stringify(readArguments(call.arguments).args ?? {}) }),
  );
  return {
    candidates: broken
      ? candidates(said, {
          finishReason: 'MALFORMED_FUNCTION_CALL',
          finishMessage: `Malformed function call: ${broken.name}(${broken.arguments})`,
        })
      : candidates([...said, ...callBlocks], {
          finishReason: wasCutByLimit(finishReason) ? 'MAX_TOKENS' : 'STOP',
        }),
    usageMetadata: {
      promptTokenCount: usage.input,
      candidatesTokenCount: Math.max(0, usage.output - usage.reasoning),
      totalTokenCount: usage.input + usage.output,
      cachedContentTokenCount: usage.cached || undefined,
      thoughtsTokenCount: usage.reasoning || undefined,
    },
  };
}

const cutUp = (part: Part): Part[] =>
  'text' in part ? inPieces(part.text).map((text) => ({ ...part, text })) : [part];

export function openGeminiStream(request: ModelRequest, model: string | undefined): ReplyStream {
  const head = { modelVersion: model, responseId: newId() };
  const growing = new GrowingReply();
  const opening = ['['];
  const frame = (json: string, isLast = false): string =>
    request.streamsAsList ? `${opening.pop() ?? ',\n'}${json}${isLast ? ']' : ''}` : `data: ${json}\n\n`;
  const chunk = (part: Part): string =>
    frame(JSON.stringify({ candidates: candidates([blockOf(part)]), ...head }));
  return {
    contentType: request.streamsAsList ? 'application/json' : 'text/event-stream',
    more: (draft) => shown(growing.more(draft), request).map(chunk),
    end(reply) {
      const rest = growing.rest(reply);
      const said = shown(rest, request).flatMap(cutUp);
      const last = reply.calls.length ? [] : said.splice(-1);
      return {
        pieces: [
          ...said.map(chunk),
          frame(JSON.stringify({ ...ending(reply, last.map(blockOf)), ...head }), true),
        ],
        leftOut: rest.filter(isForeign),
      };
    },
    fail: (error) => [frame(writeError(error), true)],
  };
}

export function writeGeminiReply(reply: ComposedReply, request: ModelRequest): WrittenReply {
  if (request.stream) {
    const { contentType, end } = openGeminiStream(request, reply.model);
    return { contentType, ...end(reply) };
  }
  const parts = new GrowingReply().rest(reply);
  const document = {
    ...ending(reply, shown(parts, request).map(blockOf)),
    modelVersion: reply.model,
    responseId: newId(),
  };
  return {
    contentType: 'application/json',
    pieces: [JSON.stringify(document)],
    leftOut: parts.filter(isForeign),
  };
}
