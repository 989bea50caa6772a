import { newId } from '../kernel/id';
import { parseJson } from '../kernel/json';
import type { Message, ModelRequest } from '../kernel/model';
import type { PreparedReplies } from '../kernel/prepared-replies';
import type { ComposedReply } from './composed-response';

const tidy = (question: string): string => question.normalize('NFKC').replace(/\s+/g, ' ').trim();

const resultsIn = (messages: Message[]): string[] =>
  messages.flatMap((message) =>
    message.role === 'tool' ? message.content : message.role === 'user' ? (message.result ?? []) : [],
  );

/** Looks the reply up by its question and position. It never interprets a word. */
export function preparedReply(
  all: PreparedReplies[],
  { messages, tools }: ModelRequest,
): ComposedReply | undefined {
  const start = messages.findLastIndex((message) => message.role === 'user' && message.result === undefined);
  const prepared = all.find(({ question }) => tidy(question) === tidy(messages[start]?.content ?? ''));
  const since = messages.slice(start + 1);
  const reply = prepared?.replies[since.filter(({ role }) => role === 'assistant').length];
  if (!reply) return undefined;

  const results = resultsIn(since);
  const latest = resultsIn(since.slice(since.findLastIndex(({ role }) => role === 'assistant')));
  const { content = '', calls = [] } =
    reply.instead?.find(
      ({ ifResultHas, ifNoTool }) =>
        (!ifResultHas || latest.some((result) => result.includes(ifResultHas))) &&
        !tools.some(({ name }) => name === ifNoTool),
    ) ?? reply;
  const quote = (text: string): string =>
    text.replace(/\{\{result (\d+)\}\}/g, (_, number: string) => results[Number(number) - 1] ?? '');
  const argument = (_key: string, value: unknown): unknown => {
    if (typeof value !== 'string') return value;
    return (/^\{\{result \d+\}\}$/.test(value) ? parseJson(quote(value)).value : undefined) ?? quote(value);
  };
  return {
    content: quote(content),
    calls: calls.map(({ id = `call_${newId()}`, name, args }) => ({
      id,
      name,
      arguments: JSON.stringify(args, argument),
    })),
  };
}
