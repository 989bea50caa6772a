import type { JsonObject } from '../../kernel/json';
import type { OpenModel } from '../../kernel/open-model';

/** In tokens, for the prompt and the reply together. A full one keeps the engine under 2 GB. */
export const CONTEXT = 4096;

/** How many of the likeliest tokens a reply lists at each place, unless its request says otherwise. */
export const RUNNERS_UP = 5;

/** What runs one loaded model. It must be given one task at a time. */
export interface Engine extends Pick<OpenModel, 'prompt' | 'tokens' | 'chances'> {
  /** Answers a Chat Completions body. Passes chunks to `onChunk` if that streams, and else resolves to the reply. */
  complete: (body: JsonObject, onChunk: (chunk: JsonObject) => void, signal: AbortSignal) => Promise<unknown>;
}
