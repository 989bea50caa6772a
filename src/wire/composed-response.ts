// Delivers a reply that no server sent in the way that one would have.
import type { JsonObject } from '../kernel/json';
import type { WireCall } from '../kernel/model';
import type { Content } from '../kernel/parts';
import type { Usage } from '../kernel/step';
import { delay } from './delay';
import type { WrittenReply } from './wire-format';

export interface ComposedReply extends Content {
  calls: WireCall[];
  reasoning?: string;
  finishReason?: string;
  model?: string;
  usage?: Usage;
  /** Each token that was written, as in Chat Completions' `logprobs.content`. Only that format carries it. */
  logprobs?: JsonObject[];
}

/** The pause between pieces that lets a reader see a reply arrive. */
export const PACE_MS = 14;
const PIECE = /[^]{1,6}/gu;
const MAX_STREAMED_LENGTH = 600;

/** Long text goes in one piece: nobody wants to watch a large tool result being typed out. */
export const inPieces = (text: string): string[] =>
  text.length > MAX_STREAMED_LENGTH ? [text] : (text.match(PIECE) ?? []);

export function composedResponse(
  { status, contentType, pieces }: WrittenReply,
  signal: AbortSignal,
  paceMs = 0,
): Response {
  const init = { status, headers: { 'content-type': contentType } };
  if (pieces.length === 1) return new Response(pieces[0], init);
  const rest = pieces.values();
  const body = new ReadableStream<string>({
    async pull(controller) {
      if (paceMs) await delay(paceMs, signal);
      signal.throwIfAborted();
      const { value } = rest.next();
      if (value === undefined) controller.close();
      else controller.enqueue(value);
    },
  });
  return new Response(body.pipeThrough(new TextEncoderStream()), init);
}
