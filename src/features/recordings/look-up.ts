// Finds the recorded turn for a request, and what the model had seen otherwise. It never interprets a word.
import { dequal } from 'dequal/lite';
import { losesDigits, mapExactNumbers, withPlainNumbers } from '../../kernel/exact-number';
import { prettyJson, type JsonObject } from '../../kernel/json';
import type { WireRequest } from '../../kernel/model';
import type { ToolSpec } from '../../kernel/tool';
import { DEFAULT_MAX_TOKENS } from '../../wire/anthropic/encode';
import type { Heard, Recording, Setup, Turn } from './recording';
import { callText, isSameText, seenIn, type Seen } from './seen';

/** `seen` is what the model saw in that place. A result is counted from the request's last, which is 0. */
export type Difference =
  { kind: 'system' | 'tools' | 'options'; seen: string } | { kind: 'result'; seen: string; fromEnd: number };

export interface Match {
  turn: Turn;
  /** Empty when the model saw exactly this request. */
  differences: Difference[];
}

/** Why no turn fits: its question was never asked, what led up to it was different, or the model gave no reply. */
export type Miss = 'question' | 'history' | 'unanswered';

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

function isSameStep(a: Heard | undefined, b: Heard | undefined): boolean {
  if (!a || a.role !== b?.role) return false;
  return (
    a.role === 'result' ||
    (tidy(a.content) === tidy(b.content) && dequal([a.calls, a.attached], [b.calls, b.attached]))
  );
}

/** Whether these are the reply and its results. Legacy functions spread one reply over several messages. */
function isRoundOf(heard: Heard[], { content, calls }: Turn['reply']): boolean {
  if (heard.at(-1)?.role !== 'result' || heard.some(({ role }) => role === 'user')) return false;
  const asked = heard.flatMap((message) => message.calls ?? []);
  if (calls.length) return dequal(asked, calls.map(callText));
  return heard.length === 2 && tidy(content).startsWith(tidy(heard[0]?.content ?? ''));
}

/** 2.0 is 2. A recording may also have been made with its long numbers rounded. */
function isAsRecorded(recorded: unknown, asked: unknown): boolean {
  const byValue = (value: unknown): unknown =>
    mapExactNumbers(value, (number) => (losesDigits(number) ? number : Number(number.rawJSON)));
  return [byValue(asked), withPlainNumbers(asked)].some((form) => isSameText(byValue(recorded), form));
}

/** What some API has to be told where another is told nothing. */
const AS_IF_UNSET: JsonObject = { strict: false, tool_choice: 'auto', max_tokens: DEFAULT_MAX_TOKENS };

const inEffect = (options: JsonObject): JsonObject =>
  Object.fromEntries(
    Object.entries(withPlainNumbers(options)).filter(
      ([name, value]) =>
        value !== AS_IF_UNSET[name] && !(name === 'parallel_tool_calls' && options.tool_choice === 'none'),
    ),
  );

function changedTools(recorded: ToolSpec[], offered: ToolSpec[]): string {
  const names = (tools: ToolSpec[]): string[] => tools.map(({ name }) => name);
  if (!dequal(names(recorded), names(offered))) return JSON.stringify(names(recorded));
  return prettyJson(recorded.find((tool, index) => !isAsRecorded(tool, offered[index])));
}

function differences(recorded: Seen, asked: Seen): Difference[] {
  const found: Difference[] = [];
  if (recorded.system !== asked.system) found.push({ kind: 'system', seen: recorded.system });
  if (!isAsRecorded(recorded.tools, asked.tools))
    found.push({ kind: 'tools', seen: changedTools(recorded.tools, asked.tools) });
  if (!dequal(inEffect(recorded.options), inEffect(asked.options)))
    found.push({ kind: 'options', seen: JSON.stringify(recorded.options) });

  const results = ({ messages }: Seen): Heard[] => messages.filter(({ role }) => role === 'result');
  const given = results(asked);
  results(recorded).forEach(({ content }, index) => {
    if (content !== given[index]?.content)
      found.push({ kind: 'result', seen: content, fromEnd: given.length - 1 - index });
  });
  return found;
}

/** The turn with the same questions and replies before it that differs least in all the rest. */
export function lookUp({ turns, questions }: Recording, sent: WireRequest): Match | Miss {
  const asked = seenIn(sent);
  const question = asked.messages.findLast(({ role }) => role === 'user');
  const setup: Setup = { system: '', tools: [], options: {} };
  const messages: Heard[] = [];
  let agreeing = 0;
  let wasAsked = false;
  let wasAnswered = false;
  let endedHere = false;
  let best: Match | undefined;

  for (const turn of turns) {
    Object.assign(setup, turn.changed);
    messages.splice(turn.kept);
    agreeing = Math.min(agreeing, messages.length);
    for (const message of turn.added) messages.push(message);
    while (isSameStep(messages[agreeing], asked.messages[agreeing])) agreeing++;
    wasAsked ||= turn.added.some((message) => isSameStep(message, question));
    wasAnswered ||= isSameStep(messages.at(-1), question);
    // Either the next question came straight after this request, or nothing came after this turn's results.
    endedHere ||=
      agreeing === asked.messages.length
        ? messages[agreeing]?.role === 'user'
        : agreeing === messages.length && isRoundOf(asked.messages.slice(agreeing), turn.reply);
    if (agreeing !== messages.length || agreeing !== asked.messages.length) continue;

    const match = { turn, differences: differences({ ...setup, messages }, asked) };
    if (!best || match.differences.length < best.differences.length) best = match;
  }
  // With no memory, a question that got no reply is in no later request either.
  endedHere ||= !wasAnswered && questions.some((content) => isSameStep({ role: 'user', content }, question));
  return best ?? (endedHere ? 'unanswered' : wasAsked ? 'history' : 'question');
}

export const differencesFrom = (recording: Recording, sent: WireRequest): Difference[] => {
  const match = lookUp(recording, sent);
  return typeof match === 'string' ? [] : match.differences;
};
