import { failureText, type Failure } from './failure';
import type { Settings } from './settings';
import {
  outerSteps,
  type AiStep,
  type Call,
  type HumanStep,
  type Path,
  type SystemStep,
  type ToolStep,
} from './step';
import { threadsOn } from './threads';

/** A reply with the results that follow it, by call id. Results are saved in the order they finish. */
export interface Round {
  kind: 'round';
  reply: AiStep;
  results: Map<string, ToolStep>;
}

export type Entry = HumanStep | SystemStep | Round;

export function entriesOf(path: Path): Entry[] {
  const entries: Entry[] = [];
  let unanswered = new Set<string>();
  for (const step of path) {
    const last = entries.at(-1);
    if (step.kind === 'ai') {
      entries.push({ kind: 'round', reply: step, results: new Map() });
      unanswered = new Set(step.calls.map(({ id }) => id));
    } else if (step.kind === 'system' && step.replaces) {
      while (entries[0]?.kind === 'system') entries.shift();
      if (step.content) entries.unshift(step);
    } else if (step.kind === 'human' || (step.kind === 'system' && step.inline)) entries.push(step);
    else if (step.kind === 'tool' && last?.kind === 'round' && unanswered.delete(step.callId))
      last.results.set(step.callId, step);
  }
  return entries;
}

/** The path as a model may hear it next. Halts, results that answer no call, and other threads are left out. */
export const historyOf = (path: Path): Entry[] => entriesOf(threadsOn(path).current?.steps ?? []);

export const historiesOn = (path: Path): Entry[][] =>
  threadsOn(path).all.map(({ steps }) => entriesOf(steps));

export const openCalls = ({ reply, results }: Round): Call[] =>
  reply.calls.filter(({ id }) => !results.has(id));

/** The page cannot see a script run a plain function, so it knows only that no result came. */
export const whyUnanswered = ({ thread }: AiStep): Failure => ({
  code: thread ? 'result-unsent' : 'not-run',
});

export const resultText = ({ reply, results }: Round, call: Call): string =>
  results.get(call.id)?.content ?? failureText(whyUnanswered(reply));

/** The result stands as the answer: every call went to a `returnDirect` tool and succeeded. */
export const returnsDirectly = ({ reply, results }: Round): boolean =>
  reply.calls.length > 0 &&
  reply.calls.every(({ id }) => results.get(id)?.direct && !results.get(id)?.failure);

export const beginsList = (entry: Entry | undefined): boolean =>
  !!(entry?.kind === 'round' ? entry.reply : entry)?.fresh;

/** Memory cuts only in front of a question, so a call is never parted from its result. */
export function remember(all: Entry[], memory: Settings['memory']): Entry[] {
  const listStart = all.findLastIndex(beginsList);
  const entries = listStart > 0 ? all.slice(listStart) : all;
  if (memory === 'all') return entries;
  const questions = entries.flatMap((entry, index) => (entry.kind === 'human' ? [index] : []));
  return entries.slice(questions.at(-memory - 1) ?? 0);
}

export function splitAtQuestion(entries: Entry[]): { earlier: Entry[]; current: Entry[] } {
  const start = Math.max(
    0,
    entries.findLastIndex(({ kind }) => kind === 'human'),
  );
  return { earlier: entries.slice(0, start), current: entries.slice(start) };
}

export const systemStepOn = (path: Path): SystemStep | undefined =>
  outerSteps(path).findLast((step): step is SystemStep => step.kind === 'system' && !step.inline);
