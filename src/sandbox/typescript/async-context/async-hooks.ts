// `node:async_hooks`, for files and for packages.
import { bound, currentFrame, enterFrame, inFrame, type Frame } from './frames';

export class AsyncLocalStorage<T> {
  readonly name: string;
  readonly #defaultValue: T | undefined;
  /** What frames file the store under. Replacing it empties them all. */
  #key = {};

  constructor({ name = '', defaultValue }: { name?: string; defaultValue?: T } = {}) {
    this.name = name;
    this.#defaultValue = defaultValue;
  }

  static bind = bound;

  static snapshot(): <A extends unknown[], R>(run: (...args: A) => R, ...args: A) => R {
    return bound((run, ...args) => run(...args));
  }

  getStore(): T | undefined {
    const frame = currentFrame();
    return frame.has(this.#key) ? (frame.get(this.#key) as T) : this.#defaultValue;
  }

  run<A extends unknown[], R>(store: T | undefined, run: (...args: A) => R, ...args: A): R {
    return inFrame(this.#frameWith(store), () => run(...args));
  }

  exit<A extends unknown[], R>(run: (...args: A) => R, ...args: A): R {
    return this.run(undefined, run, ...args);
  }

  enterWith(store: T): void {
    enterFrame(this.#frameWith(store));
  }

  disable(): void {
    this.#key = {};
  }

  #frameWith(store: T | undefined): Frame {
    return new Map(currentFrame()).set(this.#key, store);
  }
}

export default { AsyncLocalStorage };
