import type { JsonObject } from './json';

/** A token may hold only part of a character, so it has bytes and not text. */
export interface Token {
  id: number;
  bytes: number[];
}

/** A model that shows what is under its chat API. A method rejects with the cause, or with the signal's reason. */
export interface OpenModel {
  /** Whose prompt and chances these are, as the user should read it. */
  name: string;
  /** Its answers were saved earlier, and it rejects whatever was not asked then. */
  isRecorded?: true;
  /** The one string that a Chat Completions body becomes, up to where the model begins to write. */
  prompt: (body: JsonObject, signal: AbortSignal) => Promise<string>;
  /** Nothing where the model's tokenizer is out of reach. */
  tokens: (text: string, signal: AbortSignal) => Promise<Token[] | undefined>;
  /** For each text, the chance from 0 to 1 that the model's next words after `prompt` begin with it. */
  chances: (prompt: string, texts: string[], signal: AbortSignal) => Promise<number[]>;
}

/** How a model that `isRecorded` rejects what was not asked then. */
export class NotRecorded extends Error {
  override readonly name = 'NotRecorded';
}
