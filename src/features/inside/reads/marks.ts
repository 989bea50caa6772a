// Finds a body's texts in its prompt by rendering it again with marks around them.
import type { JsonObject } from '../../../kernel/json';
import { withValue, type Ingredient } from './ingredients';

export interface Range {
  start: number;
  end: number;
}

export type Found = Range & { ingredient: Ingredient };

/** Letters and digits pass through JSON, XML and a server's rule for names as they are. */
export class Marks {
  readonly #body: JsonObject;
  readonly #stem: string;

  constructor(body: JsonObject, prompt: string) {
    const taken = JSON.stringify(body) + prompt;
    let salt = 0;
    while (taken.includes(`zq${salt}x`)) salt++;
    this.#body = body;
    this.#stem = `zq${salt}x`;
  }

  /** The marks go inside any white space at the ends, which templates often trim. */
  around(texts: Ingredient[]): JsonObject {
    return texts.reduce<unknown>((body, { place, value }, index) => {
      const text = String(value);
      const [start, end] = [text.length - text.trimStart().length, text.trimEnd().length];
      const marked = `${this.#stem}${index}b${text.slice(start, end)}${this.#stem}${index}e`;
      return withValue(body, place, text.slice(0, start) + marked + text.slice(end));
    }, this.#body) as JsonObject;
  }

  /** Nothing unless the marks pair up, and without them `marked` is exactly `prompt`. */
  find(texts: Ingredient[], marked: string, prompt: string): Found[] | undefined {
    const pattern = new RegExp(`${this.#stem}(\\d+)([be])`, 'g');
    if (marked.replace(pattern, '') !== prompt) return undefined;
    const found: Found[] = [];
    let open: Omit<Found, 'end'> | undefined;
    let removed = 0;
    for (const { 0: mark, 1: number, 2: side, index } of marked.matchAll(pattern)) {
      const ingredient = texts[Number(number)];
      const at = index - removed;
      removed += mark.length;
      if (side === 'b' && ingredient && !open) open = { ingredient, start: at };
      else if (side === 'e' && open && open.ingredient === ingredient) {
        found.push({ ...open, end: at });
        open = undefined;
      } else return undefined;
    }
    return open ? undefined : found;
  }
}
