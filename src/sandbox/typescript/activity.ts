// Knows whose code is running, so that concurrent calls keep their own console output.
// Each request starts in a task of its own, and with no network only a timer can start another.

type TimerFunction = (handler: (...args: unknown[]) => void, ms?: number, ...args: unknown[]) => number;

export class Activity {
  #current = 0;
  readonly #onSwitch: (id: number) => void;
  readonly #timerOwners = new Map<number, number>();

  constructor(onSwitch: (id: number) => void) {
    this.#onSwitch = onSwitch;
    Object.assign(globalThis, {
      setTimeout: this.#owned(self.setTimeout.bind(self), false),
      setInterval: this.#owned(self.setInterval.bind(self), true),
    });
  }

  get current(): number {
    return this.#current;
  }

  enter(id: number): void {
    if (id !== this.#current) this.#onSwitch(id);
    this.#current = id;
  }

  /** Stops the timers of all but these requests. Without it, every edit would leave its intervals running. */
  clearTimersExcept(ids: ReadonlySet<number>): void {
    for (const [timer, owner] of this.#timerOwners) {
      if (ids.has(owner)) continue;
      clearTimeout(timer);
      this.#timerOwners.delete(timer);
    }
  }

  #owned(start: TimerFunction, repeats: boolean): TimerFunction {
    return (handler, ms, ...args) => {
      const owner = this.#current;
      const timer = start(() => {
        if (!repeats) this.#timerOwners.delete(timer);
        this.enter(owner);
        handler(...args);
      }, ms);
      this.#timerOwners.set(timer, owner);
      return timer;
    };
  }
}
