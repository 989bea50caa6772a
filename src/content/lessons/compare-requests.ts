// Two runs' requests, part by part. A lesson's check and **Compare requests** both read this, so they agree.
import { dequal } from 'dequal/lite';
import { readArguments } from '../../kernel/arguments';
import type { Message, WireRequest } from '../../kernel/model';
import { messagesOf, requestsOn } from '../../kernel/stored-request';
import type { Run, Seen } from './seen';

/** A field of the body, or one message of its history. */
export interface ComparedPart {
  /** Such as `tools` or `messages[2]`. */
  name: string;
  /** Undefined on a side that did not send it. */
  values: [unknown, unknown];
  /** `respelled` messages say the same, in other JSON or under other ids. The order of keys never counts. */
  likeness: 'same' | 'respelled' | 'different';
}

interface Part {
  value: unknown;
  meaning: unknown;
}

export const requestsOf = (run: Run | undefined): WireRequest[] => [...requestsOn(run?.path ?? []).values()];

/** A live model makes up new ids in every run, so an id stands for the place where it first appears. */
function meaningOf(message: Message, ids: string[]): unknown {
  const placeOf = (id: string): number => (ids.includes(id) ? ids.indexOf(id) : ids.push(id) - 1);
  const { role, content } = message;
  if (message.role === 'tool') return { role, content, call: placeOf(message.callId) };
  if (message.role !== 'assistant') return { role, content, parts: message.parts };
  const calls = message.calls.map(({ id, name, arguments: text }) => ({
    call: placeOf(id),
    name,
    args: readArguments(text).args ?? text,
  }));
  return { role, content, calls };
}

function partsOf(request: WireRequest | undefined, decode: Seen['decode']): Map<string, Part> {
  if (!request) return new Map();
  const { body, historyField } = request;
  const ids: string[] = [];
  const history = messagesOf(request).map((value, index): [string, Part] => {
    const { messages } = decode({ ...request, body: { [historyField]: [value] } });
    return [`${historyField}[${index}]`, { value, meaning: messages.map((each) => meaningOf(each, ids)) }];
  });
  const fields = Object.entries(body)
    .filter(([name]) => name !== historyField || !history.length)
    .map(([name, value]): [string, Part] => [name, { value, meaning: value }]);
  return new Map([...history, ...fields]);
}

function likenessOf(left: Part | undefined, right: Part | undefined): ComparedPart['likeness'] {
  if (!dequal(left?.meaning, right?.meaning)) return 'different';
  return dequal(left?.value, right?.value) ? 'same' : 'respelled';
}

/** The messages come first. */
export function compareRequests(
  requests: [WireRequest | undefined, WireRequest | undefined],
  decode: Seen['decode'],
): ComparedPart[] {
  const [left, right] = [partsOf(requests[0], decode), partsOf(requests[1], decode)];
  const names = [...new Set([...left.keys(), ...right.keys()])];
  const isMessage = (name: string): boolean => name.endsWith(']');
  return [...names.filter(isMessage), ...names.filter((name) => !isMessage(name))].map((name) => ({
    name,
    values: [left.get(name)?.value, right.get(name)?.value],
    likeness: likenessOf(left.get(name), right.get(name)),
  }));
}
