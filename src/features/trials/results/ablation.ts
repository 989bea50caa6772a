// Takes a tool's words apart, to find which of them the model leans on.
import { dequal } from 'dequal/lite';
import { compact } from '../../../kernel/json';
import { sentencesOf, without } from '../../../kernel/sentences';
import type { ToolSpec } from '../../../kernel/tool';
import { notesOf, reword, type Rewording } from '../reword';
import type { Run } from '../run';
import type { Variant } from '../schema';
import { compare, type Comparison } from './compare';
import type { ArmTally } from './tally';

export interface Piece {
  text: string;
  /** Set for a parameter's note, and unset for a sentence of the description. */
  parameter?: string;
  /** What stands between a sentence and the one before. */
  gap: string;
  /** The change that leaves it out. */
  removal: Rewording;
}

/** `may-` effects lean one way, by no more than noise could. */
export type Effect = 'helps' | 'may-help' | 'none' | 'may-harm' | 'harms';

export function piecesOf(spec: ToolSpec): Piece[] {
  const { description = '' } = spec;
  const sentences = sentencesOf(description).map((span, index, all) => ({
    text: description.slice(span.start, span.end),
    gap: description.slice(all[index - 1]?.end ?? 0, span.start),
    removal: { description: without(description, span) },
  }));
  const notes = notesOf(spec)
    .filter(({ note }) => note.trim())
    .map(({ pointer, name, note }) => ({
      text: note,
      parameter: name,
      gap: '',
      removal: { notes: { [pointer]: '' } },
    }));
  return [...sentences, ...notes];
}

/** `base` as it is, then once without each piece. `spec` is the tool as `base` words it. */
export function ablationVariants(
  base: Variant,
  spec: ToolSpec,
  nameOf: (piece: Piece | undefined, index: number) => string,
): Variant[] {
  const own = base.rewordings?.[spec.name];
  const lacking = piecesOf(spec).map((piece, index) => {
    const rewording = { ...own, ...piece.removal, notes: { ...own?.notes, ...piece.removal.notes } };
    return {
      ...base,
      id: `without-${index + 1}`,
      name: nameOf(piece, index),
      rewordings: { ...base.rewordings, [spec.name]: rewording },
    };
  });
  return [{ ...base, id: 'whole', name: nameOf(undefined, 0) }, ...lacking];
}

const changesOf = (variant: Variant | undefined): object =>
  compact({ ...variant, id: undefined, name: undefined });

/** The one of `variants` that an ablation started from. A run that does not name it is known by its changes. */
export const baseOf = ({ baseId, arms: [whole] }: Run, variants: Variant[]): Variant | undefined =>
  variants.find((variant) =>
    baseId === undefined ? dequal(changesOf(variant), changesOf(whole?.variant)) : variant.id === baseId,
  );

export const ablatedSpec = ({ arms, ablated }: Run, armIndex = 0): ToolSpec | undefined =>
  arms[armIndex]?.tools.find(({ name }) => name === ablated);

/** The whole against each other arm, so a positive difference is what the missing piece was worth. */
export const compareWithWhole = (arms: ArmTally[]): Comparison[] =>
  compare(
    arms,
    arms.slice(1).map((_, index) => [0, index + 1]),
  );

/** Found by what the arm's model read, so a browser that has since come to cut sentences otherwise mislabels none. */
export function comparisonFor(piece: Piece, run: Run, comparisons: Comparison[]): Comparison | undefined {
  const whole = ablatedSpec(run);
  const lacking = whole && reword(whole, piece.removal);
  return comparisons.find(({ other, cases }) => cases && dequal(ablatedSpec(run, other), lacking));
}

export function effectOf({ difference: { value }, isClear }: Comparison): Effect {
  if (isClear) return value > 0 ? 'helps' : 'harms';
  // What would be written as 0 points has no direction worth showing.
  if (Math.abs(value) < 0.005) return 'none';
  return value > 0 ? 'may-help' : 'may-harm';
}
