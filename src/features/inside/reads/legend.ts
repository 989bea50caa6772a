import { UNKNOWN, type Span } from './claims';
import type { Origin } from './ingredients';
import type { Reading } from './read-prompt';

export interface Share {
  origin: Origin;
  /** Tokens, or characters where the reading has no tokens. */
  size: number;
}

/** The index of the last of some ordered ranges that starts at or before a position. */
export function indexAt(ranges: { start: number }[], position: number): number {
  let [low, high] = [0, ranges.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((ranges[middle]?.start ?? 0) <= position) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A token that straddles two origins counts for the one that has its middle. */
export const originOf = (spans: Span[], { start, end }: { start: number; end: number }): Origin =>
  spans[indexAt(spans, (start + end) >> 1)]?.origin ?? UNKNOWN;

/** The origins in the prompt's order, and those of the request that are nowhere in it. */
export function legendOf({ spans, cells, offered }: Reading): { shares: Share[]; leftOut: Origin[] } {
  const sizes = new Map(spans.map(({ origin }) => [origin, 0]));
  const count = (origin: Origin, size: number): unknown => sizes.set(origin, (sizes.get(origin) ?? 0) + size);
  if (cells) for (const cell of cells) count(originOf(spans, cell), cell.tokens.length);
  else for (const { origin, start, end } of spans) count(origin, end - start);
  return {
    shares: [...sizes].map(([origin, size]) => ({ origin, size })),
    // What was not found may lie in what could not be told.
    leftOut: sizes.has(UNKNOWN) ? [] : offered.filter((origin) => !sizes.has(origin)),
  };
}
