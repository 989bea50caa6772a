// Arranges a path into the rows of the sequence diagram.
import { dequal } from 'dequal/lite';
import { historiesOn, returnsDirectly, type Round } from './history';
import { attachmentsOf } from './parts';
import {
  ownersOn,
  type AiStep,
  type Call,
  type HaltStep,
  type HumanStep,
  type Path,
  type Step,
  type SystemStep,
  type ToolStep,
} from './step';
import { concurrentThreads, type Together } from './threads';

/** A call and its result, which share a number. */
export interface Pair {
  number: number;
  call: Call;
  result?: ToolStep;
}

interface Place {
  /** How many calls the row happened inside. */
  depth: number;
  /** Set on the first row inside a call. */
  opens?: Pair;
}

export type Row = Place & { key: string } & (
    | { kind: 'message'; step: SystemStep | HumanStep }
    | { kind: 'reply'; step: AiStep; pairs: Pair[]; turn: number }
    | { kind: 'batch'; reply: AiStep; pairs: Pair[]; direct: boolean }
    | { kind: 'orphan'; step: ToolStep }
    | { kind: 'halt'; step: HaltStep }
  );

/** The steps by the call that they happened inside. One whose call is not before it stays among the outer steps. */
function byOwner(path: Path, ownerOf: (step: Step) => string | undefined): Map<Call | undefined, Step[]> {
  const calls = new Map<string | undefined, Call>();
  const owned = new Map<Call | undefined, Step[]>();
  for (const step of path) {
    const owner = calls.get(ownerOf(step));
    const steps = owned.get(owner) ?? [];
    owned.set(owner, steps);
    steps.push(step);
    if (step.kind === 'ai') for (const call of step.calls) calls.set(call.id, call);
  }
  return owned;
}

/** Threads that ran together stand one after another, each whole, where the first of them began. */
function untangled(steps: Step[], concurrent: Map<string, Together>): Step[] {
  const blocks = new Map<Step | Together, Map<string, Step[]>>();
  for (const step of steps) {
    const { thread = '' } = step;
    const key = concurrent.get(thread) ?? step;
    const block = blocks.get(key) ?? new Map<string, Step[]>();
    blocks.set(key, block);
    if (!block.get(thread)?.push(step)) block.set(thread, [step]);
  }
  return [...blocks.values()].flatMap((block) => [...block.values()].flat());
}

/**
 * What happened inside a reply's calls stands, call by call, between the reply and its results.
 * `whole` goes on past a path that the user has stepped back to, and may know more of what was inside what.
 */
export function rowsOf(path: Path, whole = path): Row[] {
  const rounds = new Map<string, Round>();
  const paired = new Set<string>();
  for (const entry of historiesOn(path).flat()) {
    if (entry.kind !== 'round') continue;
    rounds.set(entry.reply.id, entry);
    for (const { id } of entry.results.values()) paired.add(id);
  }

  const ownerOf = ownersOn(whole);
  const owned = byOwner(path, ownerOf);
  const concurrent = concurrentThreads(whole);
  const stepsIn = (call: Call | undefined): Step[] => {
    const steps = owned.get(call) ?? [];
    return concurrent.size ? untangled(steps, concurrent) : steps;
  };
  const rows: Row[] = [];
  let callCount = 0;
  let turn = 0;
  // A stack and not recursion, since a file may nest calls as deep as it likes.
  const todo: (Row | (Place & { step: Step }))[] = stepsIn(undefined)
    .map((step) => ({ step, depth: ownerOf(step) === undefined ? 0 : 1 }))
    .reverse();
  for (let next; (next = todo.pop());) {
    if ('key' in next) {
      rows.push(next);
      continue;
    }
    const { step, ...place } = next;
    const { depth } = place;
    const key = step.id;
    if (step.kind === 'halt') rows.push({ key, ...place, kind: 'halt', step });
    else if (step.kind === 'tool') {
      if (!paired.has(key)) rows.push({ key, ...place, kind: 'orphan', step });
    } else if (step.kind !== 'ai') rows.push({ key, ...place, kind: 'message', step });
    else {
      const round = rounds.get(key);
      const pairs = step.calls.map((call) => ({
        number: ++callCount,
        call,
        result: round?.results.get(call.id),
      }));
      rows.push({ key, ...place, kind: 'reply', step, pairs, turn: ++turn });
      if (round && pairs.length)
        todo.push({
          key: `${key}/calls`,
          depth,
          kind: 'batch',
          reply: step,
          pairs,
          direct: returnsDirectly(round),
        });
      const inside = pairs.flatMap((pair) =>
        stepsIn(pair.call).map((inner, index) => ({
          step: inner,
          depth: depth + 1,
          ...(!index && { opens: pair }),
        })),
      );
      for (const inner of inside.reverse()) todo.push(inner);
    }
  }
  return rows;
}

/** The steps as they are drawn: results in the order of their calls. */
export const inReadingOrder = (path: Path): Step[] =>
  rowsOf(path).flatMap((row): Step[] =>
    row.kind === 'batch' ? row.pairs.flatMap(({ result }) => result ?? []) : [row.step],
  );

/** What a step says, without its ids and timings. */
export function gist(step: Step): string {
  if (step.kind === 'halt') return step.failure?.code ?? '';
  if (step.kind !== 'ai') return step.content;
  const calls = step.calls.map(
    ({ name, args, argsText }) => `${name}(${args ? JSON.stringify(args) : argsText})`,
  );
  return [step.thought, step.text, ...calls].filter(Boolean).join('\n');
}

/** The first position at which two branches say something different, or -1 if they never do. */
export function firstDifference(left: Step[], right: Step[]): number {
  const says = (step: Step | undefined): unknown =>
    step && [step.kind, gist(step), step.kind !== 'halt' && attachmentsOf(step)];
  return (left.length > right.length ? left : right).findIndex(
    (_, index) => !dequal(says(left[index]), says(right[index])),
  );
}
