import { asObject, parseJson } from '../../../kernel/json';

export const CALL_OPEN = '<tool_call>';
const CALL_CLOSE = '</tool_call>';

const BEFORE_ARGUMENTS = /<tool_call>\s*\{\s*"name":\s*"[^"]*",\s*"arguments":$/;

export type Piece = { text: string } | { call: { name: string; arguments: string } };

function callIn(json: string): Piece | undefined {
  const { name, arguments: given = {} } = asObject(parseJson(json).value);
  if (typeof name !== 'string') return undefined;
  return { call: { name, arguments: typeof given === 'string' ? given : JSON.stringify(given) } };
}

/** How much of the end of `text` could be the beginning of one of `marks`. */
function unfinished(text: string, marks: string[]): number {
  const begun = (length: number): boolean => marks.some((mark) => mark.startsWith(text.slice(-length)));
  let length = Math.min(text.length, Math.max(0, ...marks.map((mark) => mark.length - 1)));
  while (length > 0 && !begun(length)) length--;
  return length;
}

/** Sorts what the model writes into text and calls, as it comes. A call that is not whole JSON stays text. */
export class ReplyParser {
  /** It has met a stop sequence, and takes no more. */
  hasStopped = false;
  readonly #stops: string[];
  readonly #opens: string[];
  /** The end of the text, while it may yet become a stop sequence. */
  #unchecked = '';
  /** An open call, or text that may yet lead to one. */
  #held = '';
  #followsCall = false;

  constructor(stops: string[], readsCalls: boolean) {
    this.#stops = stops;
    this.#opens = readsCalls ? [CALL_OPEN] : [];
  }

  /** The text so far ends where a call's arguments begin. */
  get expectsArguments(): boolean {
    return this.#openAt() >= 0 && BEFORE_ARGUMENTS.test(this.#held + this.#unchecked);
  }

  push(written: string): Piece[] {
    const text = this.#unchecked + written;
    const stop = Math.min(...this.#stops.map((mark) => text.indexOf(mark)).filter((at) => at >= 0));
    this.hasStopped = stop < Infinity;
    const end = this.hasStopped ? stop : text.length - unfinished(text, this.#stops);
    this.#unchecked = this.hasStopped ? '' : text.slice(end);
    this.#held += text.slice(0, end);
    return this.#take();
  }

  end(): Piece[] {
    this.#held += this.#unchecked;
    const pieces = this.#take();
    const open = this.#openAt();
    // The model may end its turn without closing the tag.
    const call = open < 0 ? undefined : callIn(this.#held.slice(open + CALL_OPEN.length));
    const isSpacing = this.#followsCall && !this.#held.trim();
    return call ? [...pieces, call] : this.#held && !isSpacing ? [...pieces, { text: this.#held }] : pieces;
  }

  #openAt(): number {
    return this.#opens.length ? this.#held.indexOf(CALL_OPEN) : -1;
  }

  #take(): Piece[] {
    const open = this.#openAt();
    const before = open < 0 ? this.#held.length - unfinished(this.#held, this.#opens) : open;
    // The line break before a call is the template's, and it puts it back.
    const text = this.#held.slice(0, before).trimEnd();
    if (text) return this.#give({ text }, text.length);
    const close = open < 0 ? -1 : this.#held.indexOf(CALL_CLOSE, open);
    if (close < 0) return [];
    const end = close + CALL_CLOSE.length;
    const call = callIn(this.#held.slice(open + CALL_OPEN.length, close));
    return this.#give(call ?? { text: this.#held.slice(0, end) }, end);
  }

  #give(piece: Piece, length: number): Piece[] {
    this.#held = this.#held.slice(length);
    this.#followsCall = 'call' in piece;
    return [piece, ...this.#take()];
  }
}
