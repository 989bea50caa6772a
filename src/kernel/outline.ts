// Puts headings among a trace's rows: where a call's inside begins, and where the list of messages changes.
import type { Path } from './step';
import { concurrentThreads, type Together } from './threads';
import type { Pair, Row } from './trace';

export type Heading = { key: string; depth: number } & (
  | { kind: 'inside'; pair: Pair; replies: number; isFolded: boolean }
  | { kind: 'new-list' | 'earlier-list' }
  | { kind: 'together'; thread: string; together: Together }
);

export type Line = Row | Heading;

export function outlineOf(rows: Row[], path: Path, isFolded: (pair: Pair) => boolean): Line[] {
  const concurrent = concurrentThreads(path);
  const lines: Line[] = [];
  /** The calls that the present row is inside, the outermost first. */
  const open: Extract<Heading, { kind: 'inside' }>[] = [];
  const threadAt: (string | undefined)[] = [];
  let foldedFrom = Infinity;

  for (const row of rows) {
    const { key, depth, opens } = row;
    open.length = Math.min(open.length, opens ? depth - 1 : depth);
    if (open.length < foldedFrom) foldedFrom = Infinity;
    if (opens) {
      const heading = { key: `${key}/inside`, depth, pair: opens, replies: 0, isFolded: isFolded(opens) };
      const at = open.push({ kind: 'inside', ...heading });
      if (at <= foldedFrom) lines.push(...open.slice(-1));
      if (heading.isFolded) foldedFrom = Math.min(foldedFrom, at);
      threadAt[depth] = undefined;
    }
    const innermost = open.at(-1);
    if (innermost && row.kind === 'reply') innermost.replies++;
    if (foldedFrom < Infinity) continue;

    const { thread, fresh } = row.kind === 'batch' ? { thread: undefined, fresh: false } : row.step;
    const isOther = thread !== undefined && thread !== threadAt[depth];
    const together = isOther && concurrent.get(thread);
    const place = { key: `${key}/list`, depth };
    if (together) lines.push({ ...place, kind: 'together', thread, together });
    else if (fresh && !opens) lines.push({ ...place, kind: 'new-list' });
    else if (isOther && threadAt[depth] !== undefined) lines.push({ ...place, kind: 'earlier-list' });
    threadAt[depth] = thread ?? threadAt[depth];
    lines.push(row);
  }
  return lines;
}
