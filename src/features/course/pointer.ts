// What a link in a lesson's prose points at: `tool:add`, `line:body`, `step:ai-2` or `view:cost`.
import type { SourceLocation } from '../../kernel/failure';
import type { SourceFile } from '../../kernel/source-file';
import type { Path, Step } from '../../kernel/step';
import { inReadingOrder } from '../../kernel/trace';

const VIEWS = [
  'tools',
  'agent',
  'loop',
  'cost',
  'console',
  'odds',
  'request',
  'reads',
  'writes',
  'trials',
] as const;

export type Pointer =
  | { kind: 'tool' | 'line'; name: string }
  | { kind: 'view'; name: (typeof VIEWS)[number] }
  /** The nth step of its kind on the branch on show, or the last. */
  | { kind: 'step'; name: string; nth: number | 'last' };

export function readPointer(address: string): Pointer | undefined {
  const [kind, name = ''] = address.split(':');
  if (kind === 'tool' || kind === 'line') return { kind, name };
  const view = VIEWS.find((each) => each === name);
  if (kind === 'view' && view) return { kind, name: view };
  const [, stepKind, nth = '1'] = /^step:(system|human|ai|tool)(?:-(\d+|last))?$/.exec(address) ?? [];
  return stepKind ? { kind: 'step', name: stepKind, nth: nth === 'last' ? nth : Number(nth) } : undefined;
}

export const findStep = (path: Path, { name, nth }: Pointer & { kind: 'step' }): Step | undefined =>
  inReadingOrder(path)
    .filter(({ kind }) => kind === name)
    .at(nth === 'last' ? -1 : nth - 1);

/** A line is known by a piece of its code, so it is still found when edits have moved it. */
export function findLine(files: SourceFile[], piece: string | undefined): SourceLocation | undefined {
  for (const { name, source } of files) {
    const at = piece ? source.indexOf(piece) : -1;
    if (at >= 0) return { file: name, line: source.slice(0, at).split('\n').length };
  }
  return undefined;
}
