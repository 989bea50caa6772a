import { asObject, omit, type JsonObject } from '../../kernel/json';
import {
  fieldRemover,
  idReplacer,
  NO_SIGNATURE,
  objectsIn,
  type BodyEdits,
  type Edit,
  type Edited,
} from '../mends/edits';

function withMessages(body: JsonObject, before: JsonObject[], messages: JsonObject[]): Edited | undefined {
  const isSame = messages.length === before.length && messages.every((entry, at) => entry === before[at]);
  return isSame ? undefined : { body: { ...body, messages } };
}

function mapEntries(body: JsonObject, change: (entry: JsonObject) => JsonObject): JsonObject {
  const messages = objectsIn(body.messages).map((entry) =>
    change(entry.tool_calls ? { ...entry, tool_calls: objectsIn(entry.tool_calls).map(change) } : entry),
  );
  return { ...body, messages };
}

const addReasoning =
  (filler: string): Edit =>
  (body) => {
    const before = objectsIn(body.messages);
    const messages = before.map((message) =>
      message.role === 'assistant' && !message.reasoning_content && message.reasoning_content !== filler
        ? { ...message, reasoning_content: filler }
        : message,
    );
    return withMessages(body, before, messages);
  };

/** Gemini checks the first call of each reply since the last question. */
const signCalls: Edit = (body) => {
  const before = objectsIn(body.messages);
  const question = before.findLastIndex(({ role }) => role === 'user');
  const messages = before.map((message, at) => {
    const [first, ...others] = objectsIn(message.tool_calls);
    if (at < question || !first || asObject(asObject(first.extra_content).google).thought_signature)
      return message;
    const signed = { ...first, extra_content: { google: { thought_signature: NO_SIGNATURE } } };
    return { ...message, tool_calls: [signed, ...others] };
  });
  return withMessages(body, before, messages);
};

/** Lets the last result stand as the assistant's answer wherever a question follows it. */
const answerResults: Edit = (body) => {
  const before = objectsIn(body.messages);
  const messages = before.flatMap((message, at) =>
    (message.role === 'tool' || message.role === 'function') && before[at + 1]?.role === 'user'
      ? [message, { role: 'assistant', content: message.content || '…' }]
      : [message],
  );
  return withMessages(body, before, messages);
};

export const chatEdits: BodyEdits = {
  removeStop: (body) => ('stop' in body ? { body: omit(body, ['stop']), subject: 'stop' } : undefined),
  removeFields: fieldRemover(mapEntries),
  replaceIds: idReplacer(mapEntries, (entry) => (entry.function ? 'id' : 'tool_call_id')),
  addReasoning,
  signCalls,
  answerResults,
};
