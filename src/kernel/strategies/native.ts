import { sentArguments } from '../arguments';
import { settleCalls } from '../calls';
import { resultText, type Entry, type Round } from '../history';
import type { Message } from '../model';
import { withText } from '../parts';
import type { Call, StrategyId } from '../step';
import { splitThinking } from '../thinking';
import { holdsLeakedCall } from './leaked-call';
import type { Strategy } from './strategy';

const isNative = (strategy: StrategyId): boolean => strategy === 'native' || strategy === 'functions';

function hasFailed({ results }: Round, { id }: Call): boolean {
  const result = results.get(id);
  return !result || Boolean(result.failure);
}

function messagesFor(round: Round, calls: Call[], isFirst: boolean): Message[] {
  const { strategy, content, thought, text, echo } = round.reply;
  const said = isNative(strategy) ? content : text || (thought ?? '');
  // Strict servers refuse an assistant message with nothing in it.
  if (!calls.length && !said.trim() && !round.reply.parts) return [];
  const nameOf = (call: Call): string => call.sentName ?? call.name;
  return [
    {
      role: 'assistant',
      ...(isFirst ? withText(round.reply, said) : { content: '' }),
      calls: calls.map((call) => ({
        id: call.id,
        name: nameOf(call),
        arguments: sentArguments(call),
        echo: call.echo,
      })),
      echo,
    },
    ...calls.map((call): Message => ({
      role: 'tool',
      callId: call.id,
      name: nameOf(call),
      ...withText(round.results.get(call.id) ?? {}, resultText(round, call)),
      ...(hasFailed(round, call) && { isError: true }),
    })),
  ];
}

export const plainMessage = (entry: Exclude<Entry, Round>): Message => ({
  role: entry.kind === 'human' ? 'user' : 'system',
  ...withText(entry, entry.content),
});

const render = (history: Entry[], renderRound: (round: Round) => Message[]): Message[] =>
  history.flatMap((entry) => (entry.kind === 'round' ? renderRound(entry) : [plainMessage(entry)]));

export const native: Strategy = {
  systemPrompt: (_history, _tools, { systemPrompt }) => ({ content: systemPrompt }),

  buildRequest: (history, tools) => ({
    tools,
    messages: render(history, (round) => messagesFor(round, round.reply.calls, true)),
  }),

  readReply({ content, reasoning, calls: received, finishReason }, tools, takenIds) {
    const { text, thinking } = splitThinking(content);
    const { calls, notes } = settleCalls(received, { takenIds, tools, finishReason });
    if (!calls.length && holdsLeakedCall(text.trim() || thinking || reasoning, tools)) {
      notes.push({ code: 'call-leaked' });
    }
    return { content, text, calls, notes };
  },
};

/** `functions` / `function_call`: one call to a message, and no ids. */
export const functions: Strategy = {
  ...native,

  buildRequest: (history, tools) => ({
    tools,
    legacyFunctions: true,
    messages: render(history, (round) => {
      const { calls } = round.reply;
      if (!calls.length) return messagesFor(round, [], true);
      return calls.flatMap((call, index) => messagesFor(round, [call], index === 0));
    }),
  }),

  readReply(reply, tools, takenIds) {
    const reading = native.readReply(reply, tools, takenIds);
    return { ...reading, notes: reading.notes.filter(({ code }) => code !== 'id-missing') };
  },
};
