// Any GGUF model, on llama.cpp's build for the browser.
import {
  WllamaRuntimeError,
  type ChatCompletionParams,
  type LoadModelParams,
  type RawCompletionParams,
} from '@wllama/wllama';
import { asList, asObject, errorMessage, type JsonObject } from '../../../kernel/json';
import type { Token } from '../../../kernel/open-model';
import { withSupportedToolChoice } from '../../../wire/chat/named-choice';
import {
  chancesOf,
  NEXT_TOKENS_OPTIONS,
  readNextTokens,
  type NextToken,
} from '../../../wire/llama-cpp/chances';
import { CONTEXT, RUNNERS_UP, type Engine } from '../engine-api';
import { LocalModelError } from '../errors';
import { ggufTemplate } from '../gguf-template';
import { Tokenizer } from '../tokenizer';
import { hasGraphicsCard, threadCount } from './hardware';
import { compilingWasm } from './wasm-support';
import { createWllama } from './wllama';

// Thinking takes minutes at a browser's speed. A request's `chat_template_kwargs` can turn it on.
const TEMPLATE_OPTIONS = { enable_thinking: false };

const LOAD_PARAMS: LoadModelParams = {
  n_ctx: CONTEXT,
  n_parallel: 1,
  // An abort is noticed, and progress is reported, only between batches.
  n_batch: 32,
  jinja: true,
  reasoning_format: 'deepseek',
  default_template_kwargs: TEMPLATE_OPTIONS,
};

export class LlamaCppEngine implements Engine {
  readonly #wllama = createWllama((entry) => this.#onError(entry));
  readonly #metadata: JsonObject;
  #template: ((body: JsonObject) => string) | undefined;
  #tokenizer: { found?: Tokenizer } | undefined;
  #failLoading: (reason: unknown) => void = () => undefined;
  /** What wllama has logged as errors since the last request began. */
  #complaints: unknown[] = [];

  static async load(file: Blob, metadata: JsonObject): Promise<Engine> {
    const engine = new LlamaCppEngine(metadata);
    await new Promise((resolve, reject) => {
      engine.#failLoading = reject;
      engine.#load(file).then(resolve, reject);
    });
    return engine;
  }

  private constructor(metadata: JsonObject) {
    this.#metadata = metadata;
  }

  readonly prompt: Engine['prompt'] = async (body) =>
    (this.#template ??= ggufTemplate(this.#metadata, TEMPLATE_OPTIONS))(withSupportedToolChoice(body));

  /** wllama does not lend its own tokenizer. */
  readonly tokens: Engine['tokens'] = async (text) =>
    (this.#tokenizer ??= { found: Tokenizer.of(this.#metadata) }).found?.tokens(text);

  readonly chances: Engine['chances'] = async (prompt, texts, abortSignal) => {
    const next = async (written: Token[]): Promise<NextToken[]> => {
      // llama.cpp also takes token ids in a prompt, which wllama's type does not say.
      const params = {
        prompt: [prompt, ...written.map(({ id }) => id)],
        ...NEXT_TOKENS_OPTIONS,
        abortSignal,
      };
      const reply = await this.#ask(() =>
        this.#wllama.createCompletion({ ...(params as unknown as RawCompletionParams), stream: false }),
      );
      const [first] = asList(asObject(reply.choices[0]?.logprobs).content);
      const spellings = asList(this.#metadata['tokenizer.ggml.tokens']);
      // A control token, such as [TOOL_CALLS], is listed with no text.
      return readNextTokens(asObject(first).top_logprobs).map((token) =>
        token.bytes.length
          ? token
          : { ...token, bytes: [...new TextEncoder().encode(String(spellings[token.id]))] },
      );
    };
    if (!texts.length) await next([]);
    return chancesOf(texts, next, abortSignal);
  };

  readonly complete: Engine['complete'] = (body, onChunk, abortSignal) => {
    // llama.cpp validates the body itself, and knows more fields than wllama's type lists.
    const params = {
      // In a stream it would leave out most tokens of a call.
      ...(body.stream !== true && { n_probs: RUNNERS_UP }),
      ...withSupportedToolChoice(body),
      abortSignal,
    } as unknown as ChatCompletionParams;
    const onData = (chunk: object): void => onChunk({ ...chunk });
    return this.#ask<unknown>(() =>
      params.stream === true
        ? this.#wllama.createChatCompletion({ ...params, stream: true, return_progress: true, onData })
        : this.#wllama.createChatCompletion({ ...params, stream: false }),
    );
  };

  async #ask<T>(request: () => Promise<T>): Promise<T> {
    this.#complaints = [];
    try {
      return await request();
    } catch (error) {
      const reason = error instanceof WllamaRuntimeError ? this.#reasonFor(error) : errorMessage(error);
      if (/exceeds the available context/.test(reason)) throw new LocalModelError('context-full', reason);
      if (!(error instanceof WllamaRuntimeError)) throw error;
      // When llama.cpp refuses a request it logs why and returns nothing, and wllama trips over that
      // with a RangeError. Its worker is unharmed, unlike after any other runtime error.
      const wasRefused = this.#complaints.some((entry) => entry instanceof RangeError);
      throw wasRefused ? new Error(reason, { cause: error }) : new LocalModelError('crashed', reason);
    }
  }

  async #load(file: Blob): Promise<void> {
    await compilingWasm(this.#wllama.getWorkerResources().wasmPath);
    try {
      await this.#wllama.loadModel([file], {
        ...LOAD_PARAMS,
        n_threads: threadCount(navigator.hardwareConcurrency),
        ...(!(await hasGraphicsCard(navigator.gpu)) && { n_gpu_layers: 0 }),
      });
      // wllama resolves even when llama.cpp has refused the file.
      if (!this.#wllama.getLoadedContextInfo().n_vocab) throw new Error('The model did not load');
    } catch (error) {
      throw new Error(this.#reasonFor(error), { cause: error });
    }
  }

  #onError(entry: unknown): void {
    this.#complaints.push(entry);
    // wllama only logs a worker that fails to start, and would wait for it for ever.
    if (entry instanceof Event)
      this.#failLoading(new Error(entry instanceof ErrorEvent ? entry.message : 'The worker did not start'));
  }

  /** llama.cpp's own words are only in the log; what wllama throws is a later symptom. */
  #reasonFor(error: unknown): string {
    const [first] = this.#complaints;
    return typeof first === 'string' && !first.startsWith('Stack trace') ? first.trim() : errorMessage(error);
  }
}
