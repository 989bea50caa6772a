// Node's `readline`, with the console's input field for a terminal.
import type { Channel } from '../../shared/channel';
import { activity } from '../activity';
import { lineOf } from '../awaited';
import { Refusal } from '../exception';

/** `process.stdin`, which only `readline` can read. */
export const STDIN = { isTTY: false };

type Listener = (line: string) => void;
type EventName = 'line' | 'close';

const write = (text: string): void => activity.channel?.write('log', text);

/** Nothing, if the file is only being loaded, and must stop here. */
function scriptChannel(): Channel | undefined {
  const { channel } = activity;
  if (channel?.purpose === 'call') throw new Refusal({ code: 'only-in-script' });
  if (channel?.purpose === 'run') return channel;
  if (!channel?.isClosed) activity.onStop?.(lineOf(new Error()), 'line');
  return undefined;
}

class Interface {
  readonly #listeners: Record<EventName, Set<Listener>> = { line: new Set(), close: new Set() };
  #answer: Listener | undefined;
  #reading: AbortController | undefined;
  #prompt: string;
  closed = false;

  constructor({ input, prompt = '> ' }: { input?: unknown; prompt?: string }) {
    if (input !== STDIN) throw new TypeError('Here readline reads only process.stdin.');
    this.#prompt = prompt;
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  prompt(): void {
    write(this.#prompt);
  }

  /** A terminal's other events, such as SIGINT, never happen. */
  on(event: string, listener: Listener): this {
    if (event === 'line' || event === 'close') this.#listeners[event].add(listener);
    this.#read();
    return this;
  }

  once(event: string, listener: Listener): this {
    const once: Listener = (line) => {
      this.off(event, once);
      listener(line);
    };
    return this.on(event, once);
  }

  off(event: string, listener: Listener): this {
    if (event === 'line' || event === 'close') this.#listeners[event].delete(listener);
    return this;
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.#reading?.abort();
    for (const listener of [...this.#listeners.close]) listener('');
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    while (!this.closed) {
      const line = await new Promise<string>((resolve) => this.once('line', resolve).once('close', resolve));
      if (!this.closed) yield line;
    }
  }

  protected ask(query: string, answer: Listener): void {
    if (this.closed) throw new Error('readline was closed');
    write(query);
    this.#answer = answer;
    this.#read();
  }

  #read(): void {
    const isWanted = this.#answer !== undefined || this.#listeners.line.size > 0;
    const channel = isWanted && !this.closed && !this.#reading && scriptChannel();
    if (!channel) return;
    this.#reading = new AbortController();
    void channel
      .ask({ kind: 'line', prompt: '' }, this.#reading.signal)()
      .then((part) => {
        const listeners = this.#answer ? [this.#answer] : [...this.#listeners.line];
        this.#reading = this.#answer = undefined;
        if (this.closed || part.kind !== 'line') return;
        for (const listener of listeners) listener(part.text);
        this.#read();
      });
  }
}

class CallbackInterface extends Interface {
  question(query: string, answer: Listener): void {
    this.ask(query, answer);
  }
}

class PromiseInterface extends Interface {
  question(query: string): Promise<string> {
    return new Promise((resolve) => this.ask(query, resolve));
  }
}

const moduleOf = (kind: typeof Interface): object => ({
  Interface: kind,
  createInterface: (options: object) => new kind(options === STDIN ? { input: options } : options),
});

export const readlinePromises = moduleOf(PromiseInterface);
export const readline = { ...moduleOf(CallbackInterface), promises: readlinePromises };
