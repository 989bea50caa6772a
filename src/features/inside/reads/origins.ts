// Tells where each character of a prompt came from, by trying the template and never by searching for the
// body's words: a question may well repeat a description.
import { dequal } from 'dequal/lite';
import { withPlainNumbers } from '../../../kernel/exact-number';
import { asObject, type JsonObject } from '../../../kernel/json';
import { Claims, UNKNOWN, type Span } from './claims';
import { argumentsOf, withValue, type Ingredient } from './ingredients';
import { Marks, type Found, type Range } from './marks';
import { changedPart, objectAt } from './ranges';

/** Gives nothing for a body that the template refuses. */
type TryRender = (body: JsonObject) => Promise<string | undefined>;

/** For each of the two searches. Most templates need one rendering in all. */
const MAX_RENDERINGS = 24;
/** A shorter id may be a word of the template's. */
const DISTINCT_ID = 6;

function otherValue({ form, value }: Ingredient): unknown {
  if (form === 'schema') return { type: 'object', properties: {}, required: [] };
  if (form === 'arguments') return typeof value === 'string' ? '{}' : {};
  return String(value).includes('§') ? '¤' : '§';
}

class Search {
  readonly #body: JsonObject;
  readonly #prompt: string;
  readonly #render: TryRender;
  readonly #claims: Claims;
  /** The texts that marks have placed. One may stand in the prompt twice, or not at all. */
  readonly #found = new Map<string, Found[]>();

  constructor(body: JsonObject, prompt: string, render: TryRender) {
    this.#body = body;
    this.#prompt = prompt;
    this.#render = render;
    this.#claims = new Claims(prompt.length);
  }

  async spansOf(ingredients: Ingredient[]): Promise<Span[]> {
    const ofForm = (...forms: Ingredient['form'][]): Ingredient[] =>
      ingredients.filter(({ form }) => forms.includes(form));
    const unmarkable = await this.#mark(ofForm('text'));
    // Until every text is placed, a gap may hold anybody's words, so nothing can be looked for in it.
    const doubts = await this.#change(unmarkable);
    for (const range of doubts) this.#claims.add(range, { origin: UNKNOWN });
    const notJson = ofForm('schema', 'arguments').filter((ingredient) => !this.#claimJson(ingredient));
    const moreDoubts = await this.#change(notJson);
    for (const range of moreDoubts) this.#claims.add(range, { origin: UNKNOWN });
    this.#claimIds(ofForm('id'));
    return this.#claims.spans();
  }

  /** Returns the texts whose marks upset the template, as when it cuts a reply at `</think>`. */
  async #mark(texts: Ingredient[]): Promise<Ingredient[]> {
    const marks = new Marks(this.#body, this.#prompt);
    const unmarkable: Ingredient[] = [];
    const groups = texts.length ? [texts] : [];
    for (const [tried, group] of groups.entries()) {
      const marked = tried < MAX_RENDERINGS ? await this.#render(marks.around(group)) : undefined;
      const found = marked === undefined ? undefined : marks.find(group, marked, this.#prompt);
      const half = group.length >> 1;
      if (found) found.forEach((one) => this.#claimText(one));
      else if (half && tried < MAX_RENDERINGS) groups.push(group.slice(0, half), group.slice(half));
      else unmarkable.push(...group);
    }
    return unmarkable;
  }

  #claimText(found: Found): void {
    const key = String(found.ingredient.place);
    this.#found.set(key, [...(this.#found.get(key) ?? []), found]);
    // The marks left out the white space at its ends.
    const text = String(found.ingredient.value);
    const before = text.slice(0, text.length - text.trimStart().length);
    const after = text.slice(text.trimEnd().length);
    const start = found.start - (this.#prompt.endsWith(before, found.start) ? before.length : 0);
    const end = found.end + (this.#prompt.startsWith(after, found.end) ? after.length : 0);
    this.#claims.add({ start, end }, found.ingredient);
  }

  /** A tool's JSON lies around its name, and a call's arguments come after theirs. */
  #claimJson(ingredient: Ingredient): boolean {
    const { form, place, origin } = ingredient;
    const names = this.#found.get(String(place.with(-1, 'name'))) ?? [];
    const wanted = withPlainNumbers(form === 'schema' ? ingredient.value : argumentsOf(ingredient));
    const objects = names.map((name) => {
      const gap = this.#claims.gapAt(form === 'schema' ? name.start : name.end);
      for (let at = gap.start; at < gap.end; at++) {
        const object = this.#prompt[at] === '{' ? objectAt(this.#prompt, at) : undefined;
        if (!object || !this.#claims.isOpenTo(origin, object)) continue;
        const value = asObject(withPlainNumbers(object.value));
        const { parameters } = asObject(value.function ?? value);
        if (form === 'schema' ? object.end > name.end && parameters : dequal(value, wanted)) return object;
      }
      return undefined;
    });
    for (const object of objects) if (object) this.#claims.add(object, { origin });
    return objects.length > 0 && objects.every(Boolean);
  }

  /** Claims what changes with each ingredient, and returns the ranges that stay in doubt. */
  async #change(ingredients: Ingredient[]): Promise<Range[]> {
    const rest = ingredients.slice(MAX_RENDERINGS);
    const groups = [...ingredients.slice(0, MAX_RENDERINGS).map((one) => [one]), ...(rest[0] ? [rest] : [])];
    const changes: { sure: Range; possible: Range; only?: Ingredient }[] = [];
    for (const group of groups) {
      const body = group.reduce<unknown>(
        (all, one) => withValue(all, one.place, otherValue(one)),
        this.#body,
      );
      const other = await this.#render(asObject(body));
      if (other === undefined) return [{ start: 0, end: this.#prompt.length }];
      changes.push({ ...changedPart(this.#prompt, other), only: group[1] ? undefined : group[0] });
    }
    for (const { sure, only } of changes)
      if (only && this.#claims.isOpenTo(only.origin, sure) && this.#couldBe(only, sure))
        this.#claims.add(sure, only);
    return changes.map(({ possible }) => possible);
  }

  /** A text may also switch the template's own words on or off, which does not make them its own. */
  #couldBe({ form, value }: Ingredient, { start, end }: Range): boolean {
    return form !== 'text' || String(value).includes(this.#prompt.slice(start, end));
  }

  /** What is unclaimed by now holds nobody's words but the template's, so an id can be looked for. */
  #claimIds(ids: Ingredient[]): void {
    // A call and its result have the same id, which stands in the prompt once for each or not at all.
    const byId = new Map<string, Ingredient[]>();
    for (const id of ids) byId.set(String(id.value), [...(byId.get(String(id.value)) ?? []), id]);
    for (const [id, holders] of byId) {
      if (id.length < DISTINCT_ID) continue;
      const ranges: Range[] = [];
      for (let at = this.#prompt.indexOf(id); at >= 0; at = this.#prompt.indexOf(id, at + id.length))
        if (this.#claims.gapAt(at).end >= at + id.length) ranges.push({ start: at, end: at + id.length });
      ranges.forEach((range, index) => {
        const holder = ranges.length === holders.length ? holders[index] : undefined;
        this.#claims.add(range, holder ?? { origin: UNKNOWN });
      });
    }
  }
}

/** Spans that cover `prompt`, which is what `render` makes of `body`. */
export const findOrigins = (
  body: JsonObject,
  ingredients: Ingredient[],
  prompt: string,
  render: TryRender,
): Promise<Span[]> => new Search(body, prompt, render).spansOf(ingredients);
