// Every SDK rewrites the messages that it sends back. These tell that one is still the same.
import { readArguments } from '../../kernel/arguments';
import { withPlainNumbers } from '../../kernel/exact-number';
import { isObject } from '../../kernel/json';
import type { Message } from '../../kernel/model';
import { splitThinking } from '../../kernel/thinking';

export type Said<Role> = Extract<Message, { role: Role }>;

const inOrder = (_: string, value: unknown): unknown =>
  isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

function computeKey(message: Message): string {
  if (message.role !== 'assistant') return `${message.role} ${message.content}`;
  // Many a loop sends a reply's calls back without its text.
  if (!message.calls.length) return `text ${splitThinking(message.content).text.trim()}`;
  const calls = message.calls.map((call) => [
    call.name,
    withPlainNumbers(readArguments(call.arguments).args),
  ]);
  return JSON.stringify(calls, inOrder);
}

const keys = new WeakMap<Message, string>();

/** It leaves out ids, which some formats lack, and the digits that JavaScript rounds. */
export function keyOf(message: Message): string {
  const key = keys.get(message) ?? computeKey(message);
  keys.set(message, key);
  return key;
}

/** Empty unless the message has calls, and each has an id. */
export const callIdsOf = (message: Message): string =>
  message.role === 'assistant' && message.calls.every(({ id }) => id)
    ? message.calls.map(({ id, name }) => `${id} ${name}`).join('\n')
    : '';

/** Calls are also known by their ids, since an SDK may fill in their arguments' defaults. */
export const isSame = (a: Message, b: Message | undefined): boolean =>
  b !== undefined && (keyOf(a) === keyOf(b) || (callIdsOf(a) !== '' && callIdsOf(a) === callIdsOf(b)));

/** smolagents closes a reply's code, and writes out its calls as text. */
const RESTATED_CALLS = /(<\/code>)?\s*Calling tools:\n\[.*$|<\/code>$/s;

/** If `sent` is the reply as a script rewrote it: the text that it added, leaving out what only repeats the reply. */
export function addedToReply(reply: Message, sent: Message | undefined): string | undefined {
  if (reply.role !== 'assistant' || sent?.role !== 'assistant' || sent.calls.length) return undefined;
  const [own, whole] = [reply.content.trim(), sent.content.trim()];
  const kept = whole.replace(RESTATED_CALLS, '').trim();
  const namesCalls = reply.calls.length > 0 && reply.calls.every(({ name }) => whole.includes(name));
  if (kept !== whole && (kept ? own.startsWith(kept) : namesCalls)) return '';
  return own && !reply.calls.length && whole.startsWith(own) ? whole.slice(own.length).trim() : undefined;
}
