import { wasCutByLimit } from '../../../kernel/calls';
import { historiesOn, historyOf, remember, type Round } from '../../../kernel/history';
import { newId } from '../../../kernel/id';
import { compact } from '../../../kernel/json';
import type { Path } from '../../../kernel/step';
import { earlierMessages } from '../earlier';
import { UNKNOWN_CALLS } from '../expectation';
import { isGarbled } from '../judge';
import type { Case, ExpectedCall } from '../schema';

/** Failures that show the call itself to be wrong, so that nobody would expect it again. */
const MISTAKES = ['unknown-tool', 'schema-mismatch', 'rejected'];

const rightCalls = ({ reply, results }: Round): ExpectedCall[] =>
  reply.calls
    .filter(({ id, args }) => args && !MISTAKES.includes(results.get(id)?.failure?.code ?? ''))
    .map(({ name, args = {} }) => (Object.keys(args).length ? { name, args } : { name }));

const isPlainAnswer = (round: Round): boolean =>
  !round.reply.calls.length &&
  !!round.reply.text.trim() &&
  !isGarbled(round) &&
  !wasCutByLimit(round.reply.finishReason);

/** A question of the path, expecting the calls that followed it. Without an id, the last question. */
export function caseFrom(path: Path, questionId?: string): Case | undefined {
  const history =
    historiesOn(path).find((entries) =>
      entries.some((entry) => entry.kind === 'human' && entry.id === questionId),
    ) ?? historyOf(path);
  const questions = history.filter((entry) => entry.kind === 'human');
  const question = questions.find(({ id }) => id === questionId) ?? questions.at(-1);
  if (!question) return undefined;

  const start = history.indexOf(question) + 1;
  const earlier = earlierMessages(remember(history.slice(0, start), 'all').slice(0, -1));
  const end = history.findIndex(({ kind }, index) => index >= start && kind === 'human');
  const rounds = history.slice(start, end < 0 ? undefined : end).filter((entry) => entry.kind === 'round');
  const batches = rounds.map(rightCalls).filter((calls) => calls.length);
  const inOrder = batches.length > 1 || undefined;
  // A run that failed, was stopped or made only mistakes does not show that no tool was needed.
  const isKnown = batches.length > 0 || (rounds.length > 0 && rounds.every(isPlainAnswer));
  return compact({
    id: newId(),
    earlier: earlier.length ? earlier : undefined,
    question: question.content,
    calls: batches.flatMap((calls) =>
      calls.map((call, index) => (inOrder && index ? { ...call, withPrevious: true } : call)),
    ),
    inOrder,
    draft: isKnown ? undefined : UNKNOWN_CALLS,
  });
}
