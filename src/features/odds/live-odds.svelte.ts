import { untrack } from 'svelte';
import * as z from 'zod/mini';
import type { JsonObject } from '../../kernel/json';
import type { App } from '../../playground/app.svelte';
import { OpenModels } from '../../playground/connection/open-models.svelte';
import { Part } from '../../playground/part';
import { barsOf } from './bars';
import type { Odds } from './odds';
import { OddsMemory } from './odds-memory';
import { OddsQuestion } from './question.svelte';
import { troubleOf, type Trouble } from './trouble';

const TYPING_PAUSE_MS = 300;
/** Odds that stood for less than this were those of a half-made edit, and leave no ghost. */
const SEEN_MS = 1500;

interface Reading {
  /** Whose odds, in which workspace. Those of another are neither shown nor left as a ghost. */
  scope: string;
  key: string;
  question: string;
  body: JsonObject;
  odds: Odds;
  earlier?: Odds;
}

/** The odds of the question in hand, renewed as it and the tools are edited. */
export class LiveOdds extends Part {
  readonly #models = this.app.part(OpenModels);
  readonly #question = this.app.part(OddsQuestion);
  readonly #storedFold = this.app.ports.storage.value('localStorage', 'odds-folded', z.boolean());
  #isFolded = $state(this.#storedFold.read() ?? false);
  /** A server is asked nothing until the user opens its odds. */
  #openedServer = $state<string>();
  #latest = $state.raw<Reading>();
  #failed = $state.raw<{ memory: OddsMemory; key: string; trouble: Trouble }>();
  /** Set once the latest odds have stood long enough to be read. */
  #wasSeen = false;

  readonly model = $derived(this.#models.current);
  readonly memory = $derived(this.model && new OddsMemory(this.model));
  readonly #scope = $derived(`${this.app.store.id} ${this.model?.name} ${this.model?.isRecorded}`);
  readonly isOpen = $derived(
    !!this.model &&
      (this.#models.isServer
        ? this.#openedServer === this.app.connections.endpoint.baseUrl
        : !this.#isFolded),
  );
  /** A run or a trial has the model to itself. */
  readonly isPaused = $derived(this.app.session.isRunning || this.app.view.busyScreen !== undefined);
  readonly mayWork = $derived(
    this.isOpen &&
      !this.isPaused &&
      this.app.view.screen === 'playground' &&
      this.app.toolbox.status === 'ready',
  );

  /** A failure stays on show until other odds come, so that it does not blink at every key. */
  readonly trouble = $derived.by((): Trouble | undefined => {
    const { whyNot } = this.#question;
    if (whyNot) return this.app.toolbox.hasLoaded ? { code: whyNot } : undefined;
    return this.#failed?.memory === this.memory ? this.#failed?.trouble : undefined;
  });
  readonly #hasFailed = $derived(!!this.trouble && this.#failed?.key === this.#question.key);
  readonly reading = $derived(
    this.isOpen && !this.trouble && this.#latest?.scope === this.#scope ? this.#latest : undefined,
  );
  readonly bars = $derived(this.reading ? barsOf(this.reading.odds, this.reading.earlier) : []);
  /** The odds on show, if any, are not those of the question and the tools as they are now. */
  readonly isStale = $derived(
    this.reading?.key !== this.#question.key || this.app.toolbox.status !== 'ready',
  );

  constructor(app: App) {
    super(app);
    app.effect(() => {
      if (!this.mayWork || this.#hasFailed) return;
      const { memory } = this;
      const { key } = this.#question;
      const scope = this.#scope;
      if (!memory || !key) return;
      const controller = new AbortController();
      const timer = setTimeout(
        () => void this.#renew(memory, scope, key, controller.signal),
        memory.has(key) || untrack(() => !this.#latest) ? 0 : TYPING_PAUSE_MS,
      );
      return () => {
        clearTimeout(timer);
        controller.abort();
      };
    });
    app.effect(() => {
      if (this.isPaused || !this.isOpen || this.isStale) return;
      const timer = setTimeout(() => (this.#wasSeen = true), SEEN_MS);
      return () => clearTimeout(timer);
    });
  }

  setOpen(isOpen: boolean): void {
    if (this.#models.isServer)
      this.#openedServer = isOpen ? this.app.connections.endpoint.baseUrl : undefined;
    else this.#storedFold.write((this.#isFolded = !isOpen));
  }

  retry(): void {
    this.#failed = undefined;
  }

  async #renew(memory: OddsMemory, scope: string, key: string, signal: AbortSignal): Promise<void> {
    const { asked } = this.#question;
    if (!asked) return;
    try {
      const odds = await memory.oddsOf(asked.body, signal);
      const last = this.#latest?.scope === scope ? this.#latest : undefined;
      const isNew = last?.key !== key;
      const earlier = isNew && (this.#wasSeen || !last?.earlier) ? last?.odds : last?.earlier;
      if (isNew) this.#wasSeen = false;
      if (isNew || odds !== last?.odds)
        this.#latest = { scope, key, question: asked.question, body: asked.body, odds, earlier };
      this.#failed = undefined;
    } catch (error) {
      if (!signal.aborted) this.#failed = { memory, key, trouble: troubleOf(error) };
    }
  }
}
