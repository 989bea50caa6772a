import { omit, type JsonObject } from '../../../kernel/json';
import type { OpenModel, Token } from '../../../kernel/open-model';
import { cellsIn, type Cell } from '../cells';
import type { Span } from './claims';
import { ingredientsOf, type Origin } from './ingredients';
import { findOrigins } from './origins';

export type Reader = Pick<OpenModel, 'name' | 'isRecorded' | 'prompt' | 'tokens'>;

export interface Reading {
  prompt: string;
  /** They cover the prompt, in order. */
  spans: Span[];
  /** The body's origins that had something to give, whether or not the template took it. */
  offered: Origin[];
  /** Unset with no tokenizer, or with one whose tokens do not spell the prompt. */
  cells?: Cell<Token>[];
}

/** All that "What it reads" asks of a model. The same body makes the same calls, so they can be recorded. */
export async function readPrompt(reader: Reader, sent: JsonObject, signal: AbortSignal): Promise<Reading> {
  // No template sees these.
  const body = omit(sent, ['model', 'stream', 'stream_options']);
  const prompt = await reader.prompt(body, signal);
  const tokens = await reader.tokens(prompt, signal);
  const { origins, ingredients } = ingredientsOf(body);
  const spans = await findOrigins(body, ingredients, prompt, (changed) =>
    reader.prompt(changed, signal).catch(() => void signal.throwIfAborted()),
  );
  const giving = new Set(ingredients.map(({ origin }) => origin));
  return {
    prompt,
    spans,
    offered: origins.filter((origin) => giving.has(origin)),
    cells: tokens && cellsIn(prompt, tokens),
  };
}
