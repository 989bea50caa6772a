// A reply in the shape of Chat Completions, both chunk by chunk and whole.
import { nanoid } from 'nanoid';
import type { JsonObject } from '../../../kernel/json';
import type { Piece } from './reply-parser';

export interface TokenChance {
  token: string;
  logprob: number;
  bytes: number[];
}
export type TokenEntry = TokenChance & { top_logprobs: TokenChance[] };

export class ChatReply {
  readonly #head: JsonObject;
  readonly #onChunk: ((chunk: JsonObject) => void) | undefined;
  readonly #calls: JsonObject[] = [];
  readonly #tokens: TokenEntry[] = [];
  #text = '';

  constructor(model: string, onChunk?: (chunk: JsonObject) => void) {
    this.#head = { id: `chatcmpl-${nanoid(12)}`, created: Math.floor(Date.now() / 1000), model };
    this.#onChunk = onChunk;
  }

  get callCount(): number {
    return this.#calls.length;
  }

  get tokenCount(): number {
    return this.#tokens.length;
  }

  begin(): void {
    this.#send({ delta: { role: 'assistant', content: '' } });
  }

  add(pieces: Piece[], token?: TokenEntry): void {
    const content = pieces.map((piece) => ('text' in piece ? piece.text : '')).join('');
    const calls = pieces.flatMap((piece) =>
      'call' in piece ? { id: `call_${nanoid(8)}`, type: 'function', function: piece.call } : [],
    );
    const delta = {
      ...(content && { content }),
      ...(calls.length > 0 && {
        tool_calls: calls.map((call, at) => ({ index: this.callCount + at, ...call })),
      }),
    };
    if (token || pieces.length) this.#send({ delta, ...(token && { logprobs: { content: [token] } }) });
    this.#text += content;
    this.#calls.push(...calls);
    if (token) this.#tokens.push(token);
  }

  finish(isCut: boolean, prompt: { tokens: number; known: number }): JsonObject {
    const finish_reason = isCut ? 'length' : this.callCount ? 'tool_calls' : 'stop';
    const usage = {
      prompt_tokens: prompt.tokens,
      completion_tokens: this.tokenCount,
      total_tokens: prompt.tokens + this.tokenCount,
      prompt_tokens_details: { cached_tokens: prompt.known },
    };
    this.#send({ delta: {}, finish_reason }, { usage });
    const message = {
      role: 'assistant',
      content: this.#text || (this.callCount ? null : ''),
      ...(this.callCount > 0 && { tool_calls: this.#calls }),
    };
    const choices = [{ index: 0, message, logprobs: { content: this.#tokens }, finish_reason }];
    return { ...this.#head, object: 'chat.completion', choices, usage };
  }

  #send(choice: JsonObject, rest: JsonObject = {}): void {
    const choices = [{ index: 0, finish_reason: null, ...choice }];
    this.#onChunk?.({ ...this.#head, object: 'chat.completion.chunk', choices, ...rest });
  }
}
