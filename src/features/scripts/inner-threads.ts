// The sandbox cannot see a plain function run. That one held a sub-agent shows only in what went in and came out.
import { inJson } from '../../kernel/masking/mask';
import { splitThinking } from '../../kernel/thinking';
import type { OpenCall, Thread } from './thread';

/** Shorter texts turn up in others by chance. */
const TELLING_LENGTH = 3;

export interface Answered {
  open: OpenCall;
  result: string;
}

const stringsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(Object(value) as object).flatMap(stringsIn);

const quotes = (whole: string, part: string): boolean =>
  part.length >= TELLING_LENGTH && (whole.includes(part) || whole.includes(inJson(part)));

/** Above zero if the thread's answer is in the result, or if it ran to its end on the call's arguments. */
function evidence({ messages, open: unanswered }: Thread, { open, result }: Answered): number {
  const last = messages.at(-1);
  if (last?.role !== 'assistant') return 0;
  const answer = splitThinking(last.content).text.trim();
  const asked = messages.filter(({ role }) => role === 'user' || role === 'system');
  const wasAsked = stringsIn(open.call.args).filter((text) =>
    asked.some(({ content }) => quotes(content, text.trim())),
  );
  const isReturned = !last.calls.length && (answer === result.trim() || quotes(result, answer));
  return (isReturned ? 1 : 0) + (unanswered.length ? 0 : wasAsked.join('').length);
}

/** The one call that a thread must have happened inside. Where there is doubt, there is none. */
export function callAround(thread: Thread, candidates: Answered[]): OpenCall | undefined {
  const [best, second] = candidates
    .map((answered) => ({ open: answered.open, weight: evidence(thread, answered) }))
    .sort((a, b) => b.weight - a.weight);
  return best && best.weight > (second?.weight ?? 0) ? best.open : undefined;
}
