import type { LocalModelErrorCode } from '../../kernel/failure-subjects';
import type { JsonObject } from '../../kernel/json';
import type { Engine } from './engine-api';
import { LocalModelError } from './errors';
import type { Answer, Task } from './worker/protocol';

/** The way to the worker. `close` frees all that it holds. */
export interface EngineLine {
  port: MessagePort;
  close: () => void;
}

const ROLL_CALL_MS = 2000;
/** Counted and not timed, so that a laptop's sleep is no crash. */
const MAX_UNANSWERED = 10;

/** After these the worker is of no more use. */
const FATAL: LocalModelErrorCode[] = ['out-of-memory', 'crashed'];

/** The page's side of the worker that holds one model. */
export class EngineClient implements Engine {
  readonly #line: EngineLine;
  readonly #life: AbortController;
  #hasAnswered = false;

  /** `life` is aborted by the owner, or here when the worker dies. Every task then rejects with its reason. */
  constructor(line: EngineLine, life: AbortController) {
    this.#line = line;
    this.#life = life;
    let unanswered = 0;
    line.port.onmessage = ({ data }: MessageEvent<string | null>) => {
      if (data) life.abort(new LocalModelError(this.#hasAnswered ? 'crashed' : 'engine-unavailable', data));
      unanswered = 0;
    };
    // When the system ends a frame's process for its memory, no event says so.
    const rollCall = setInterval(() => {
      if (++unanswered > MAX_UNANSWERED) life.abort(new LocalModelError('crashed'));
      else line.port.postMessage(null);
    }, ROLL_CALL_MS);
    const close = (): void => {
      clearInterval(rollCall);
      line.port.close();
      line.close();
    };
    if (life.signal.aborted) close();
    else life.signal.addEventListener('abort', close);
  }

  readonly prompt: Engine['prompt'] = (body, signal) =>
    this.#run({ kind: 'prompt', body: JSON.stringify(body) }, signal);
  readonly tokens: Engine['tokens'] = (text, signal) => this.#run({ kind: 'tokens', text }, signal);
  readonly chances: Engine['chances'] = (prompt, texts, signal) =>
    this.#run({ kind: 'chances', prompt, texts }, signal);
  readonly complete: Engine['complete'] = (body, onChunk, signal) =>
    this.#run({ kind: 'complete', body: JSON.stringify(body) }, signal, onChunk);

  load(file: Blob): Promise<void> {
    return this.#run({ kind: 'load', file }, this.#life.signal);
  }

  /** A stop rejects at once, although the worker notices it only between two passes. */
  #run<T>(task: Task, signal: AbortSignal, onChunk?: (chunk: JsonObject) => void): Promise<T> {
    const { port1: port, port2 } = new MessageChannel();
    const stopped = AbortSignal.any([signal, this.#life.signal]);
    let stop = (): void => undefined;
    return new Promise<T>((resolve, reject) => {
      stopped.throwIfAborted();
      stop = () => {
        port.postMessage('stop');
        reject(stopped.reason);
      };
      stopped.addEventListener('abort', stop);
      port.onmessage = ({ data }: MessageEvent<Answer>) => {
        this.#hasAnswered = true;
        if ('chunk' in data) return onChunk?.(data.chunk);
        if ('result' in data) return resolve(data.result as T);
        const { code, detail } = data.error;
        const error = code ? new LocalModelError(code, detail) : new Error(detail);
        if (code && FATAL.includes(code)) this.#life.abort(error);
        reject(error);
      };
      this.#line.port.postMessage(task, [port2]);
    }).finally(() => {
      stopped.removeEventListener('abort', stop);
      port.close();
    });
  }
}
