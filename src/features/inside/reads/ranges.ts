import { parseJson } from '../../../kernel/json';
import type { Range } from './marks';

/** The JSON object that opens at `start`, if one does. */
export function objectAt(text: string, start: number): (Range & { value: unknown }) | undefined {
  let depth = 0;
  let isQuoted = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isQuoted = !isQuoted;
    else if (isQuoted) at += character === '\\' ? 1 : 0;
    else if (character === '{') depth++;
    else if (character === '}' && --depth === 0) {
      const { value } = parseJson(text.slice(start, at + 1));
      return value === undefined ? undefined : { start, end: at + 1, value };
    }
  }
  return undefined;
}

/**
 * The part of `text` that `other` lacks or has otherwise. Where the text repeats itself, that can be placed in
 * several ways: `sure` is what they have in common, and `possible` is all of them.
 */
export function changedPart(text: string, other: string): { sure: Range; possible: Range } {
  if (text === other) return { sure: { start: 0, end: 0 }, possible: { start: 0, end: 0 } };
  const shortest = Math.min(text.length, other.length);
  let [head, tail] = [0, 0];
  while (head < shortest && text[head] === other[head]) head++;
  while (tail < shortest && text.at(-1 - tail) === other.at(-1 - tail)) tail++;
  const play = Math.max(0, head + tail - shortest);
  const end = text.length - tail;
  return {
    sure: { start: head, end: Math.max(head, end) },
    possible: { start: head - play, end: end + play },
  };
}
