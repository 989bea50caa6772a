import { asObject, errorMessage, parseJson, type JsonObject } from '../../../kernel/json';
import type { Engine } from '../engine-api';
import { LocalModelError } from '../errors';
import type { Answer, Task, TaskError } from './protocol';

/** As V8, Firefox, Safari, Emscripten, onnxruntime and llama.cpp each say it. */
const NO_MEMORY =
  /allocation failed|out of memory|\bOOM\b|bad_alloc|(failed to|could not|cannot|can't) (allocate|enlarge memory)/i;

function taskError(error: unknown, { kind }: Task): TaskError {
  const detail = error instanceof LocalModelError ? error.detail : errorMessage(error);
  if (NO_MEMORY.test(detail)) return { code: 'out-of-memory', detail };
  if (error instanceof LocalModelError) return { code: error.code, detail };
  return kind === 'load' ? { code: 'load-failed', detail } : { detail };
}

function readBody(text: string): JsonObject {
  const { value, error } = parseJson(text);
  if (error) throw new Error(error);
  return asObject(value);
}

/** Gives what takes the page's tasks. Those that need the model's time wait for their turn. */
export function taskServer(
  load: (file: Blob) => Promise<Engine>,
): (task: Task, port: MessagePort) => Promise<void> {
  let engine: Engine | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function inTurn<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    const result = queue.then(() => signal.throwIfAborted()).then(work);
    queue = result.catch(() => undefined);
    return result;
  }

  async function perform(
    task: Task,
    onChunk: (chunk: JsonObject) => void,
    signal: AbortSignal,
  ): Promise<unknown> {
    if (task.kind === 'load') return void (engine = await load(task.file));
    if (!engine) throw new LocalModelError('not-loaded');
    const { prompt, tokens, chances, complete } = engine;
    switch (task.kind) {
      case 'prompt':
        return prompt(readBody(task.body), signal);
      case 'tokens':
        return tokens(task.text, signal);
      case 'chances':
        return inTurn(signal, () => chances(task.prompt, task.texts, signal));
      case 'complete':
        return inTurn(signal, () => complete(readBody(task.body), onChunk, signal));
    }
  }

  return async (task, port) => {
    const stop = new AbortController();
    const answer = (message: Answer): void => port.postMessage(message);
    port.onmessage = () => stop.abort();
    try {
      answer({ result: await perform(task, (chunk) => answer({ chunk }), stop.signal) });
    } catch (error) {
      answer({ error: taskError(error, task) });
    }
    port.close();
  };
}
