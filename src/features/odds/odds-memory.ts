import type { JsonObject } from '../../kernel/json';
import type { OpenModel } from '../../kernel/open-model';
import { oddsOf, readPart, type Odds } from './odds';

const MOST_KEPT = 100;

/** Equal for bodies that a model reads alike. */
export const keyOf = (body: JsonObject): string => JSON.stringify(readPart(body));

/** One model's latest odds, so that undoing an edit needs no new pass. */
export class OddsMemory {
  readonly model: OpenModel;
  readonly #kept = new Map<string, Odds>();

  constructor(model: OpenModel) {
    this.model = model;
  }

  has(key: string): boolean {
    return this.#kept.has(key);
  }

  async oddsOf(body: JsonObject, signal: AbortSignal): Promise<Odds> {
    const key = keyOf(body);
    const odds = this.#kept.get(key) ?? (await oddsOf(this.model, body, signal));
    this.#kept.delete(key);
    this.#kept.set(key, odds);
    for (const old of [...this.#kept.keys()].slice(0, -MOST_KEPT)) this.#kept.delete(old);
    // A model may finish what it was told to drop.
    signal.throwIfAborted();
    return odds;
  }
}
