import { compact, type JsonObject } from '../../../kernel/json';
import type { AiStep } from '../../../kernel/step';

/** What the app has of the reply, under Chat Completions' names. */
export const parsedFields = ({ reasoning, text, calls }: AiStep): JsonObject =>
  compact({
    reasoning_content: reasoning,
    content: text || undefined,
    tool_calls:
      calls[0] && calls.map(({ id, name, argsText }) => ({ id, function: { name, arguments: argsText } })),
  });

/** Whether the tokens fail to spell the reply. Servers leave out those of calls, or those that a stream held back. */
export function hasGaps({ content, calls, edited }: AiStep, written: string): boolean {
  const names = calls.filter(({ problem }) => !problem).map(({ name }) => name);
  return !edited && [...content.split('\n'), ...names].some((part) => !written.includes(part.trim()));
}
