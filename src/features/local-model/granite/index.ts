// Granite on onnxruntime, which in a browser multiplies many times as fast as llama.cpp does.
import { withPlainNumbers } from '../../../kernel/exact-number';
import { asText, type JsonObject } from '../../../kernel/json';
import { CONTEXT, type Engine } from '../engine-api';
import { LocalModelError } from '../errors';
import type { GgufHeader } from '../gguf-header';
import { ggufTemplate } from '../gguf-template';
import { Tokenizer } from '../tokenizer';
import { chancesAfter } from './chances';
import { ChatReply, type TokenChance } from './chat-reply';
import { loadNetwork, type OnnxRuntime } from './network';
import { Reader } from './reader';
import { CALL_OPEN, ReplyParser } from './reply-parser';
import { readRequest, type WritingRequest } from './request';
import { likeliest, sampler } from './sampling';
import { graniteShape } from './shape';
import { WeightFile } from './weights';
import { write } from './write';

export { needsLlamaCpp } from './request';
export type { OnnxRuntime };

export class GraniteEngine implements Engine {
  readonly #reader: Reader;
  readonly #tokenizer: Tokenizer;
  readonly #template: (body: JsonObject) => string;
  readonly #name: string;
  readonly #endOfTurn: number;

  constructor(reader: Reader, tokenizer: Tokenizer, metadata: JsonObject) {
    this.#reader = reader;
    this.#tokenizer = tokenizer;
    this.#template = ggufTemplate(metadata);
    this.#name = asText(metadata['general.name']);
    this.#endOfTurn = Number(metadata['tokenizer.ggml.eos_token_id']);
  }

  readonly prompt: Engine['prompt'] = async (body) => this.#template(body);
  readonly tokens: Engine['tokens'] = async (text) => this.#tokenizer.tokens(text);
  readonly chances: Engine['chances'] = async (prompt, texts, signal) =>
    chancesAfter(
      this.#reader,
      this.#tokenizer,
      { prompt: this.#encodePrompt(prompt), texts },
      signal,
    ).finally(() => this.#reader.tree.prune());

  readonly complete: Engine['complete'] = async (body, onChunk, signal) => {
    const request = readRequest(withPlainNumbers(body));
    const ids = this.#encodePrompt(this.#template(body));
    const send = request.streams ? onChunk : undefined;
    const onProgress = (processed: number): void =>
      send?.({ prompt_progress: { total: ids.length, processed } });
    const { last, known } = await this.#reader.readPrompt(ids, 1, signal, onProgress);

    const reply = new ChatReply(this.#name, send);
    const parser = new ReplyParser(request.stops, request.hasTools);
    const sample = sampler(request.sampling);
    const rules = {
      forced: this.#tokenizer.encode(request.opening),
      choose: (logprobs: Float32Array) => sample(logprobs, this.#allowed(request, parser)),
    };
    const decoder = new TextDecoder();
    let hasEnded = false;
    reply.begin();
    for await (const { id, logprobs } of write(this.#reader, { ids, last }, rules, signal)) {
      const token = this.#chanceOf(id, logprobs);
      const top_logprobs = likeliest(logprobs, request.runnersUp).map((other) =>
        this.#chanceOf(other, logprobs),
      );
      const text =
        id === this.#endOfTurn ? '' : decoder.decode(Uint8Array.from(token.bytes), { stream: true });
      reply.add(parser.push(text), { ...token, top_logprobs });
      hasEnded =
        id === this.#endOfTurn || parser.hasStopped || reply.callCount >= Math.max(1, request.maxCalls);
      if (hasEnded || reply.tokenCount >= request.maxTokens) break;
    }
    reply.add(parser.end());
    this.#reader.tree.prune();
    return reply.finish(!hasEnded, { tokens: ids.length, known });
  };

  /** One that could not fit even in the longest tokens is refused before the time that counting them would take. */
  #encodePrompt(prompt: string): number[] {
    if (prompt.length > this.#reader.context * this.#tokenizer.longestToken)
      throw new LocalModelError('context-full', `> ${this.#reader.context} tokens`);
    return this.#tokenizer.encode(prompt);
  }

  /** Which tokens may come next. Nothing means any. */
  #allowed({ maxCalls }: WritingRequest, parser: ReplyParser): ((id: number) => boolean) | undefined {
    const { spellings } = this.#tokenizer;
    if (maxCalls === 0) return (id) => spellings[id] !== CALL_OPEN;
    // As in llama.cpp, arguments are an object. Left alone, Granite may quote them, and misspell Chinese as \u codes.
    return parser.expectsArguments ? (id) => spellings[id]?.startsWith(' {') === true : undefined;
  }

  #chanceOf(id: number, logprobs: Float32Array): TokenChance {
    const bytes = this.#tokenizer.bytesOf(id);
    return {
      token: new TextDecoder().decode(Uint8Array.from(bytes)),
      logprob: Number(logprobs[id]?.toFixed(4)),
      bytes,
    };
  }
}

/** Nothing for a model of another kind. `runtime` is called only for one of this kind. */
export async function loadGranite(
  file: Blob,
  header: GgufHeader,
  runtime: () => Promise<OnnxRuntime>,
): Promise<Engine | undefined> {
  const { metadata } = header;
  const shape = graniteShape(header);
  const tokenizer =
    shape && asText(metadata['tokenizer.chat_template']).includes(CALL_OPEN) && Tokenizer.of(metadata);
  if (!shape || !tokenizer) return undefined;
  const network = await loadNetwork(await runtime(), shape, new WeightFile(file, header), CONTEXT);
  return new GraniteEngine(new Reader(network, CONTEXT), tokenizer, metadata);
}
