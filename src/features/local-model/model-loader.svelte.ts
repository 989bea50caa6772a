import * as z from 'zod/mini';
import type { Failure } from '../../kernel/failure';
import { errorMessage, type JsonObject } from '../../kernel/json';
import type { OpenModel } from '../../kernel/open-model';
import type { App } from '../../playground/app.svelte';
import { Part } from '../../playground/part';
import { completionResponse, type Generate } from './completion-response';
import type { Engine } from './engine-api';
import { EngineClient } from './engine-client';
import { LocalModelError, localFailure } from './errors';
import { IdbStorage } from './idb-storage';
import { LoadedModel } from './loaded-model.svelte';

interface Held {
  id: string;
  engine: Promise<Engine>;
  /** Aborting frees its memory, and fails whatever it is doing. */
  life: AbortController;
}

/** Stale work must not wait for the model to load. */
const unlessAborted = <T>(promise: Promise<T>, signal: AbortSignal): Promise<T> =>
  new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason), { once: true });
    promise.then(resolve, reject);
  });

const openModelOf = (name: string, engine: Promise<Engine>): OpenModel => ({
  name,
  prompt: async (body, signal) => (await unlessAborted(engine, signal)).prompt(body, signal),
  tokens: async (text, signal) => (await unlessAborted(engine, signal)).tokens(text, signal),
  chances: async (prompt, texts, signal) =>
    (await unlessAborted(engine, signal)).chances(prompt, texts, signal),
});

/** Keeps one stored model in memory. One that has failed is loaded anew when it is next asked for. */
export class ModelLoader extends Part {
  /** Why the last model did not load, or has ended. */
  problem = $state.raw<{ id: string; failure: Failure }>();

  readonly #loaded = this.app.part(LoadedModel);
  /** Only a crash leaves this for the tab's next page. */
  readonly #mark = this.app.ports.storage.value('sessionStorage', 'model-held', z.nullable(z.string()));
  #held: Held | undefined;

  constructor(app: App) {
    super(app);
    const id = this.#mark.read();
    if (id) this.problem = { id, failure: localFailure(new LocalModelError('crashed')) };
    app.ports.window.addEventListener('pagehide', () => this.#mark.write(null));
  }

  /** Answers a Chat Completions body as a server would. */
  send(id: string, body: JsonObject, signal: AbortSignal): Promise<Response | Failure> {
    const generate: Generate = async (onChunk, stop) =>
      (await this.#engineWith(id)).complete(body, onChunk, stop);
    return completionResponse(generate, body.stream === true, signal).catch(localFailure);
  }

  /** Loads a model that nobody has asked for yet, unless it has crashed: it may take the page with it. */
  preload(id: string): void {
    if (this.problem?.id !== id || this.problem.failure.subject !== 'crashed') this.load(id);
  }

  load(id: string): void {
    // `problem` tells of it.
    this.#engineWith(id).catch(() => undefined);
  }

  unload(id: string): void {
    if (this.#held?.id === id) this.#held.life.abort(new LocalModelError('not-loaded'));
  }

  #engineWith(id: string): Promise<Engine> {
    if (this.#held?.id === id) return this.#held.engine;
    if (this.#held) this.unload(this.#held.id);
    const life = new AbortController();
    life.signal.addEventListener('abort', () => {
      const failure = localFailure(life.signal.reason);
      if (failure.subject !== 'not-loaded') this.problem = { id, failure };
      this.#held = this.#loaded.open = undefined;
      this.#show(undefined);
    });
    const engine = this.#start(id, life).catch((error: unknown) => {
      const failure =
        error instanceof LocalModelError ? error : new LocalModelError('load-failed', errorMessage(error));
      life.abort(failure);
      throw failure;
    });
    this.#held = { id, engine, life };
    this.problem = undefined;
    this.#show('loading');
    return engine;
  }

  async #start(id: string, life: AbortController): Promise<Engine> {
    const { signal } = life;
    const storage = new IdbStorage(this.app.ports.storage);
    const saved = await storage.find(id);
    if (!saved?.complete) throw new LocalModelError('not-stored', saved?.name ?? id);
    const [file, { openEngineFrame }] = await Promise.all([storage.read(id), import('./engine-frame')]);
    signal.throwIfAborted();
    const engine = openEngineFrame(this.app.ports.window).then(async (line) => {
      const client = new EngineClient(line, life);
      await client.load(file);
      this.#show('ready');
      return client;
    });
    this.#loaded.open = { id, model: openModelOf(saved.name, engine) };
    return engine;
  }

  #show(status: 'loading' | 'ready' | undefined): void {
    this.#mark.write(this.#held?.id ?? null);
    this.#loaded.isLoading = status === 'loading';
    const { dataset } = this.app.ports.window.document.documentElement;
    if (status) dataset.model = status;
    else delete dataset.model;
  }
}
