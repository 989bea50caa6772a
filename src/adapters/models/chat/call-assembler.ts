// Puts tool calls together from deltas. Index, id and name are each unreliable on some server,
// so no one of them decides alone whether a delta opens a call or continues one.
import {
  asNumber,
  asObject,
  asText,
  compact,
  isObject,
  parseJson,
  type JsonObject,
} from '../../../core/json';
import type { WireCall } from '../../../core/model';
import type { Note } from '../../../core/step';

interface Delta {
  index?: number;
  id: string;
  name: string;
  text: string;
  echo?: JsonObject;
}

interface OpenCall extends Delta {
  pieces: string[];
  /** Its name came again after its arguments were whole: a mere repeat, unless more arguments follow. */
  announcedAgain?: boolean;
}

const isWholeObject = (text: string): boolean =>
  text.trimEnd().endsWith('}') && isObject(parseJson(text).value);
const opensObject = (text: string): boolean => text.trimStart().startsWith('{');
const isPlaceholder = (text: string): boolean => /^\s*(\{\s*\}|null)\s*$/.test(text);
const sameJson = (a: string, b: string): boolean =>
  isWholeObject(a) && JSON.stringify(parseJson(a).value) === JSON.stringify(parseJson(b).value);

/** Some servers send `{}` before the real arguments, or send again what they have sent. Nothing is guessed. */
function withoutResends({ text, pieces }: OpenCall): string {
  if (parseJson(text).value !== undefined) return text;
  const last = pieces.at(-1) ?? '';
  const earlier = pieces.slice(0, -1);
  if (isWholeObject(last)) {
    const isCumulative = earlier.every((piece) => last.startsWith(piece) || isPlaceholder(piece));
    if (isCumulative || sameJson(last, earlier.join(''))) return last;
  }
  if (isPlaceholder(last) && isWholeObject(earlier.join(''))) return earlier.join('');
  const rest = pieces.slice(1).join('');
  return isPlaceholder(pieces[0] ?? '') && isWholeObject(rest) ? rest : text;
}

export class CallAssembler {
  readonly #toolNames: string[];
  readonly #calls: OpenCall[] = [];
  readonly #repairs = new Set<Note['code']>();

  constructor(toolNames: string[]) {
    this.#toolNames = toolNames;
  }

  /** Takes a call from a whole message, where every entry is a call of its own. */
  addWhole(entry: JsonObject): void {
    const call = this.#read(entry);
    if (call.name || call.text) this.#open(call);
  }

  addDelta(entry: JsonObject): void {
    const delta = this.#read(entry);
    if (!delta.id && !delta.name && !delta.text && !delta.echo) return;
    const call = this.#candidateFor(delta);
    if (delta.index === undefined) this.#repairs.add('index-unreliable');
    if (!call) return this.#open(delta);

    const startsAnother = this.#startsAnother(call, delta);
    if (startsAnother === (call.index === delta.index)) this.#repairs.add('index-unreliable');
    if (startsAnother) this.#open({ ...delta, name: delta.name || (call.announcedAgain ? call.name : '') });
    else this.#extend(call, delta);
  }

  draft(): WireCall[] {
    return this.#calls
      .filter(({ name, text }) => name || text)
      .map(({ id, name, text, echo }) => compact({ id, name, arguments: text, echo }));
  }

  finish(): { calls: WireCall[]; repairs: Note['code'][] } {
    for (const call of this.#calls) {
      const text = withoutResends(call);
      if (text !== call.text) this.#repairs.add('arguments-resent');
      call.text = text;
    }
    return { calls: this.draft(), repairs: [...this.#repairs] };
  }

  #read(entry: JsonObject): Delta {
    const { name, arguments: args } = isObject(entry.function) ? entry.function : entry;
    const isText = typeof args === 'string' || args === null || args === undefined;
    if (!isText) this.#repairs.add('arguments-object');
    const { extra_content, thought_signature, provider_specific_fields } = entry;
    const echo = Object.entries({ extra_content, thought_signature, provider_specific_fields }).filter(
      ([, value]) => value && (typeof value === 'string' || Object.keys(asObject(value)).length),
    );
    return {
      index: asNumber(entry.index),
      id: typeof entry.id === 'number' ? String(entry.id) : asText(entry.id),
      name: asText(name),
      text: isText ? (args ?? '') : JSON.stringify(args),
      echo: echo.length ? Object.fromEntries(echo) : undefined,
    };
  }

  /** The call that the delta would continue, if it continues any. */
  #candidateFor({ index, id, name }: Delta): OpenCall | undefined {
    const atIndex = this.#calls.filter((call) => index === undefined || call.index === index);
    const withId = (calls: OpenCall[]): OpenCall | undefined =>
      calls.findLast((call) => id && call.id === id);
    if (atIndex.length) return withId(atIndex) ?? atIndex.at(-1);
    // At an index not seen before, a name or a new id opens a call. Bare arguments belong to an unfinished one.
    if (name) return undefined;
    if (id) return withId(this.#calls);
    const last = this.#calls.at(-1);
    return last && !isWholeObject(last.text) ? last : undefined;
  }

  #isNamePiece(call: OpenCall, piece: string): boolean {
    const leadsToTool = (name: string): boolean => this.#toolNames.some((tool) => tool.startsWith(name));
    if (piece === call.name) return false;
    if (leadsToTool(call.name + piece)) return true;
    if (call.text) return false;
    const isKnown = this.#toolNames.includes(call.name);
    return piece.startsWith(call.name) ? !isKnown : !isKnown && !this.#toolNames.includes(piece);
  }

  #startsAnother(call: OpenCall, { id, name, text }: Delta): boolean {
    const hasOtherId = id !== '' && call.id !== '' && id !== call.id;
    if (!name) {
      if (!hasOtherId && !call.announcedAgain) return false;
      return (
        isWholeObject(call.text) && (text ? call.announcedAgain === true && opensObject(text) : hasOtherId)
      );
    }
    if (!call.name) return false;
    if (name !== call.name)
      return !this.#isNamePiece(call, name) || (hasOtherId && id.length >= call.id.length);

    // The same name again: a second call to that tool, or a server that repeats itself in every delta.
    if (!isWholeObject(call.text))
      return hasOtherId && (call.text ? isWholeObject(text) : !text || isPlaceholder(text));
    if (hasOtherId) return true;
    if (!opensObject(text)) return false;
    return !call.id || !(sameJson(call.text, text) || isPlaceholder(call.text) || isPlaceholder(text));
  }

  #open(delta: Delta): void {
    this.#calls.push({ ...delta, pieces: delta.text ? [delta.text] : [] });
  }

  #extend(call: OpenCall, { id, name, text, echo }: Delta): void {
    if (id && id !== call.id) {
      const isPiece = !call.text && !text && name !== call.name;
      if (call.id) this.#repairs.add('id-changed');
      if (!call.id || isPiece) call.id = id.startsWith(call.id) ? id : call.id + id;
    }
    if (name && name !== call.name) {
      if (call.name) this.#repairs.add('name-in-pieces');
      call.name = name.startsWith(call.name) ? name : call.name + name;
    } else if (name && !text && isWholeObject(call.text)) call.announcedAgain = true;
    if (text) {
      call.pieces.push(text);
      call.text += text;
    }
    if (echo) call.echo = { ...call.echo, ...echo };
  }
}
