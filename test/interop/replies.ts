// Whole replies in either API, complete enough for OpenAI's own clients.
import type { Replies } from '../support/endpoint';
import { callItem, messageItem } from '../support/responses';

/** An answer, or the calls of one reply. Arguments given as a string are sent as they are. */
export type Turn = string | [name: string, args: object | string][];

export const callsOf = (turn: Turn, number: number) =>
  (typeof turn === 'string' ? [] : turn).map(([name, args], index) => ({
    id: `call_${number}_${index}`,
    name,
    text: typeof args === 'string' ? args : JSON.stringify(args),
  }));

function chatReply(turn: Turn, number: number) {
  const calls = callsOf(turn, number).map(({ id, name, text }) => ({
    id,
    type: 'function',
    function: { name, arguments: text },
  }));
  const message = calls.length ? { content: null, tool_calls: calls } : { content: turn };
  const finish_reason = calls.length ? 'tool_calls' : 'stop';
  return { choices: [{ index: 0, message: { role: 'assistant', ...message }, finish_reason }] };
}

function responsesReply(turn: Turn, number: number) {
  const calls = callsOf(turn, number).map(({ id, name, text }) => callItem(id, name, text));
  const answer = { ...messageItem(turn), content: [{ type: 'output_text', text: turn, annotations: [] }] };
  return { object: 'response', status: 'completed', output: calls.length ? calls : [answer] };
}

export const playing =
  (turns: Turn[]): Replies =>
  ({ url }, number) => {
    const write = url.includes('/responses') ? responsesReply : chatReply;
    if (number >= turns.length) return { status: 400, json: { error: { message: 'One request too many' } } };
    return { json: { id: `reply_${number}`, model: 'test-model', ...write(turns[number], number) } };
  };
