import type { Span } from '../../kernel/sentences';
import type { App } from '../../playground/app.svelte';
import { Part } from '../../playground/part';
import { leaveOutEach } from './leave-out';
import { LiveOdds } from './live-odds.svelte';
import { chanceOf } from './odds';
import type { OddsMemory } from './odds-memory';
import { troubleOf, type Trouble } from './trouble';

export interface Weighing {
  description: string;
  /** `without` is the tool's chance with that sentence left out. It is unset until it has come. */
  sentences: (Span & { without?: number })[];
}

/** Weighs the sentences of one tool at a time, after the odds themselves, and again whenever those are renewed. */
export class SentenceWeights extends Part {
  readonly #odds = this.app.part(LiveOdds);
  #chosen = $state.raw<{ workspaceId: string; name: string }>();
  #found = $state.raw<{ of: unknown; chances: number[]; trouble?: Trouble }>();

  readonly toolName = $derived(
    this.#chosen?.workspaceId === this.app.store.id ? this.#chosen.name : undefined,
  );
  readonly #plan = $derived.by(() => {
    const { reading } = this.#odds;
    const name = this.toolName;
    return reading && name !== undefined ? { name, ...leaveOutEach(reading.body, name) } : undefined;
  });
  readonly #ofPlan = $derived(this.#found?.of === this.#plan ? this.#found : undefined);
  readonly trouble = $derived(this.#ofPlan?.trouble);
  readonly weighing = $derived.by(
    (): Weighing | undefined =>
      this.#plan && {
        description: this.#plan.description,
        sentences: this.#plan.sentences.map(({ start, end }, index) => ({
          start,
          end,
          without: this.#ofPlan?.chances[index],
        })),
      },
  );

  constructor(app: App) {
    super(app);
    app.effect(() => {
      const odds = this.#odds;
      if (!odds.mayWork || !this.#plan || this.trouble || odds.isStale || !odds.memory) return;
      const controller = new AbortController();
      void this.#weigh(odds.memory, controller.signal);
      return () => controller.abort();
    });
  }

  toggle(name: string): void {
    this.#chosen = this.toolName === name ? undefined : { workspaceId: this.app.store.id, name };
  }

  retry(): void {
    this.#found = undefined;
  }

  async #weigh(memory: OddsMemory, signal: AbortSignal): Promise<void> {
    const plan = this.#plan;
    if (!plan) return;
    let chances: number[] = [];
    try {
      for (const { body } of plan.sentences) {
        chances = [...chances, chanceOf(await memory.oddsOf(body, signal), plan.name) ?? 0];
        this.#found = { of: plan, chances };
      }
    } catch (error) {
      if (!signal.aborted) this.#found = { of: plan, chances, trouble: troubleOf(error) };
    }
  }
}
