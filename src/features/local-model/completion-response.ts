import { errorMessage } from '../../kernel/json';
import { LocalModelError } from './errors';

/** Runs one completion. Passes chunks to `onChunk` if streaming, and otherwise resolves to the reply. */
export type Generate = (onChunk: (chunk: object) => void, signal: AbortSignal) => Promise<unknown>;

/**
 * Presents a completion as `fetch` would present an OpenAI-compatible server's. An abort rejects,
 * or breaks the body, at once. So that it can be told in the user's language, an early `LocalModelError` rejects too.
 */
export function completionResponse(
  generate: Generate,
  stream: boolean,
  signal: AbortSignal,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const generation = new AbortController();
    let events: EventStream | undefined;

    const abort = (): void => {
      generation.abort();
      events?.fail(signal.reason);
      reject(signal.reason);
    };
    // The status waits for the first chunk, so that an early failure can still be a 400.
    const openEvents = (): EventStream => {
      events ??= new EventStream(() => generation.abort());
      resolve(events.response);
      return events;
    };
    const run = async (): Promise<void> => {
      try {
        const reply = await generate((chunk) => openEvents().write(eventFor(chunk)), generation.signal);
        if (stream) openEvents().end('data: [DONE]');
        else resolve(Response.json(reply));
      } catch (error) {
        const failure = { error: { message: errorMessage(error) } };
        if (events) events.end(eventFor(failure));
        else if (error instanceof LocalModelError) reject(error);
        else resolve(Response.json(failure, { status: 400 }));
      } finally {
        signal.removeEventListener('abort', abort);
      }
    };

    signal.addEventListener('abort', abort);
    void run();
  });
}

/** Progress through the prompt is no part of the reply: as a comment, it only shows that the stream lives. */
function eventFor(chunk: object): string {
  return 'prompt_progress' in chunk
    ? `: prompt_progress ${JSON.stringify(chunk.prompt_progress)}`
    : `data: ${JSON.stringify(chunk)}`;
}

/** Ignores writes once it has ended, failed or been cancelled by its reader. */
class EventStream {
  readonly response: Response;
  readonly #encoder = new TextEncoder();
  #controller: ReadableStreamDefaultController<Uint8Array> | undefined;

  constructor(onCancel: () => void) {
    const body = new ReadableStream<Uint8Array>({
      start: (controller) => {
        this.#controller = controller;
      },
      cancel: () => {
        this.#controller = undefined;
        onCancel();
      },
    });
    this.response = new Response(body, { headers: { 'Content-Type': 'text/event-stream' } });
  }

  write(event: string): void {
    this.#controller?.enqueue(this.#encoder.encode(`${event}\n\n`));
  }

  end(lastEvent: string): void {
    this.write(lastEvent);
    this.#controller?.close();
    this.#controller = undefined;
  }

  fail(reason: unknown): void {
    this.#controller?.error(reason);
    this.#controller = undefined;
  }
}
