import { chanceOf, type Odds } from './odds';

export interface Bar {
  /** A tool's name, or empty for an answer in text. */
  choice: string;
  chance: number;
  /** Its chance before the last edit. */
  earlier?: number;
}

/** With more tools than this the bars scroll, so the likeliest come first. */
const MOST_IN_ORDER = 5;

/** A renamed tool is the one that stands where a name has gone. */
function earlierChance(now: Odds, before: Odds, index: number): number | undefined {
  const known = chanceOf(before, now.tools[index]?.name ?? '');
  const replaced = before.tools.length === now.tools.length ? before.tools[index] : undefined;
  return known ?? (replaced && chanceOf(now, replaced.name) === undefined ? replaced.chance : undefined);
}

export function barsOf(now: Odds, before?: Odds): Bar[] {
  const bars = [
    ...now.tools.map(({ name, chance }, index) => ({
      choice: name,
      chance,
      earlier: before && earlierChance(now, before, index),
    })),
    { choice: '', chance: now.text, earlier: before?.text },
  ];
  return now.tools.length > MOST_IN_ORDER ? bars.sort((a, b) => b.chance - a.chance) : bars;
}

/** Rounding never makes a thing impossible or certain. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  return whole < 1 ? '<1%' : whole > 99 ? '>99%' : `${whole}%`;
}

/** In whole points, so that it agrees with the two percentages beside it. */
export const pointsMoved = (from: number, to: number): number =>
  Math.round(to * 100) - Math.round(from * 100);
