import type { App } from '../../../playground/app.svelte';
import { Gate } from '../../../playground/gate/gate.svelte';
import type { Range } from '../reads/marks';

export interface Veiled {
  /** As long as the text itself. */
  text: string;
  hides: (range: Range) => boolean;
}

/** Presenter mode paints over secrets that it finds whole on the screen. Pages and single tokens show them in pieces. */
export function veil(app: App, text: string): Veiled {
  const secrets = app.preferences.isPresenting ? app.part(Gate).detector.spansIn(text) : [];
  return {
    text: secrets.reduce(
      (all, { start, end }) => all.slice(0, start) + '•'.repeat(end - start) + all.slice(end),
      text,
    ),
    hides: (range) => secrets.some(({ start, end }) => start < range.end && end > range.start),
  };
}
