import type { JsonObject } from '../../../kernel/json';
import type { Reader } from '../reads/read-prompt';
import { TemplateError, type TemplateFile } from './template-file';
import type { Answer } from './worker';

export const TIME_LIMIT_S = 5;

/** In a worker, since a stranger's template can keep a thread busy for good. */
export function templateReader(name: string, file: TemplateFile): Reader {
  /** A reading has one signal and renders one body at a time, so each has a worker until it is aborted. */
  const workers = new WeakMap<AbortSignal, Worker>();

  function end(signal: AbortSignal): void {
    workers.get(signal)?.terminate();
    workers.delete(signal);
  }

  async function prompt(body: JsonObject, signal: AbortSignal): Promise<string> {
    signal.throwIfAborted();
    const worker =
      workers.get(signal) ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    workers.set(signal, worker);
    let timer: ReturnType<typeof setTimeout> | undefined;
    return new Promise<string>((resolve, reject) => {
      const giveUp = (reason: unknown): void => {
        end(signal);
        reject(reason);
      };
      timer = setTimeout(() => giveUp(new TemplateError('endless')), TIME_LIMIT_S * 1000);
      signal.addEventListener('abort', () => giveUp(signal.reason));
      worker.onmessage = ({ data }: MessageEvent<Answer>) =>
        'prompt' in data ? resolve(data.prompt) : reject(new TemplateError('broken', data.error));
      worker.onerror = (event) => {
        event.preventDefault();
        giveUp(new Error(event.message || 'The worker that runs templates could not be loaded'));
      };
      worker.postMessage([file, JSON.stringify(body)]);
    }).finally(() => clearTimeout(timer));
  }

  return { name, prompt, tokens: () => Promise.resolve(undefined) };
}
