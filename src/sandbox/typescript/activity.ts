// Knows whose code is running, so that concurrent calls keep their own console output.
// Each request starts in a task of its own, and only a timer or an answer from the page can start another.
import type { Failure, SourceLocation } from '../../kernel/failure';
import type { Stop } from '../protocol';
import type { Channel } from '../shared/channel';
import { isOutsideCall, locate } from './exception';

export type Stopped = Pick<Stop, 'waitsFor' | 'post'> & { location?: SourceLocation };

type TimerFunction = (handler: (...args: unknown[]) => void, ms?: number, ...args: unknown[]) => number;

const startTimer = setTimeout.bind(globalThis);

class Activity {
  channel: Channel | undefined;
  /** Told when code that is only being loaded calls a model or needs a capability. */
  onStop:
    | ((location: SourceLocation | undefined, waitsFor: Stop['waitsFor'], post?: Stop['post']) => void)
    | undefined;
  endScript: ((failure: Failure | undefined) => void) | undefined;
  readonly #timers = new Map<number, Channel | undefined>();
  readonly #waits = new Map<Promise<unknown>, Channel | undefined>();

  watchTimers(): void {
    const clear = self.clearTimeout.bind(self);
    const forget = (timer: number): void => {
      this.#timers.delete(timer);
      clear(timer);
    };
    Object.assign(globalThis, {
      setTimeout: this.#owned(self.setTimeout.bind(self), false),
      setInterval: this.#owned(self.setInterval.bind(self), true),
      clearTimeout: forget,
      clearInterval: forget,
    });
  }

  enter(channel: Channel | undefined): void {
    if (channel !== this.channel) channel?.enter();
    this.channel = channel;
  }

  /** Waits for the browser, and then goes on as the same request's code, in a task of its own. */
  async resuming<T>(wait: Promise<T>): Promise<T> {
    const owner = this.channel;
    this.#waits.set(wait, owner);
    try {
      return await wait;
    } finally {
      await this.#nextTask();
      this.#waits.delete(wait);
      this.enter(owner);
    }
  }

  /** Stops the timers of finished requests. Without it, every edit would leave its intervals running. */
  clearOldTimers(): void {
    for (const [timer, owner] of this.#timers) if (owner?.isClosed) clearTimeout(timer);
  }

  untilStop(run: () => Promise<void>): Promise<Stopped | undefined> {
    return new Promise((resolve, reject) => {
      this.onStop = (location, waitsFor, post) => resolve({ location, waitsFor, ...(post && { post }) });
      run()
        .then(() => this.#nextTask())
        // An unhandled rejection is reported in a task of its own too.
        .then(() => this.#nextTask())
        .then(
          () => resolve(undefined),
          (error: unknown) => this.stopsAt(error) || reject(error),
        );
    });
  }

  /** Ends the top level if this uncaught error is only its being refused a capability. */
  stopsAt(error: unknown): boolean {
    if (this.channel?.purpose !== 'load' || !isOutsideCall(error)) return false;
    this.onStop?.(locate(error), 'capability');
    return true;
  }

  /** Lets promises that nobody awaits go as far as they can, as in `main();` on a file's last line. */
  #nextTask(): Promise<void> {
    return new Promise((resolve) => startTimer(resolve));
  }

  /** As in Node, a script lasts until nothing is left to wake it. */
  async idle(channel: Channel): Promise<void> {
    const isBusy = (): boolean =>
      channel.isWaiting || [...this.#timers.values(), ...this.#waits.values()].includes(channel);
    do {
      while (isBusy() && !channel.isClosed) await new Promise((resolve) => startTimer(resolve, 20));
      await this.#nextTask();
    } while (isBusy() && !channel.isClosed);
  }

  #owned(start: TimerFunction, repeats: boolean): TimerFunction {
    return (handler, ms, ...args) => {
      const owner = this.channel;
      const timer = start(() => {
        if (!repeats) this.#timers.delete(timer);
        this.enter(owner);
        handler(...args);
      }, ms);
      this.#timers.set(timer, owner);
      return timer;
    };
  }
}

export const activity = new Activity();
