import type { Call, Path } from '../../../kernel/step';
import { rowsOf } from '../../../kernel/trace';

/** The calls with no result, at every depth, since the conversation last moved on. */
export function openCallsOn(path: Path): { number: number; call: Call }[] {
  const replies = rowsOf(path).filter((row) => row.kind === 'reply');
  const lastOuter = replies.findLastIndex(({ depth }) => depth === 0);
  return replies.slice(Math.max(0, lastOuter)).flatMap(({ pairs }) => pairs.filter(({ result }) => !result));
}
