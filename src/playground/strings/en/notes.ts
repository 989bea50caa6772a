import type { Note } from '../../../kernel/step';

export const notes: Record<Note['code'], (subject: string) => string> = {
  'id-missing': (name) => `The call to ${name} came with no id, so it was given one.`,
  'id-repeated': (id) => `The id ${id} was already in use, so this call was given a new one.`,
  'id-changed': () => 'A call’s id changed or came in pieces during the stream. It was read as one call.',
  'name-illegal': (name) =>
    `Strict servers refuse the name “${name}”, so the history carries a legal spelling of it.`,
  'name-in-pieces': () => 'A tool’s name came in pieces, which were joined.',
  'index-unreliable': () =>
    'The stream’s index was missing or misleading, so calls were told apart by id and name.',
  'call-repeated': () => 'The server sent one call twice. It runs once.',
  'legacy-call': () => 'The call came in the old function_call field. It was read as a tool call.',
  'arguments-object': () => 'The arguments came as an object instead of JSON text.',
  'arguments-empty': (name) => `The arguments of ${name} were empty, and were read as {}.`,
  'arguments-encoded-twice': (name) =>
    `The arguments of ${name} were JSON-encoded twice, and were decoded twice.`,
  'arguments-resent': () => 'The stream sent the arguments more than once. They were read once.',
  'arguments-withheld': (name) =>
    `The arguments of ${name} cannot be read. Nothing is guessed, and the history carries {} for them.`,
  'finish-missing': () => 'The server gave no finish reason.',
  'finish-wrong': (reason) =>
    `The finish reason “${reason}” does not match the reply, so the reply itself was followed.`,
  'json-for-stream': () => 'A stream was asked for, and the server sent the whole reply at once.',
  'stream-for-json': () => 'A whole reply was asked for, and the server sent a stream.',
  'call-leaked': () =>
    'This looks like a tool call written as text, so it was not run. The server did not parse it: turn on its tool parser, or use the ReAct agent type.',
  retried: (statuses) => `The request was sent again after HTTP ${statuses}.`,
  'observation-cut': (text) =>
    `The model went on and invented the tool’s result. This was cut off: “${text}”`,
  'cut-at-stop': (text) =>
    `The request had no stop sequence, so the reply was cut where it would have stopped. This was cut off: “${text}”`,
  'sent-reasoning-added': () =>
    'This server wants reasoning_content on every earlier reply, so those with none were sent with an empty one.',
  'sent-reasoning-removed': (field) =>
    `This server refuses ${field} in earlier replies, so they were sent without it.`,
  'sent-ids-replaced': (ids) => `This server refuses the form of some call ids, so others were sent: ${ids}`,
  'sent-signature-added': () =>
    'This server wants a thought signature on each call. Another model’s calls were sent with its stand-in for one.',
  'sent-reply-inserted': () =>
    'This server refuses a question straight after a tool’s result, so the result was repeated as a reply in between.',
  'sent-system-first': () =>
    'This API takes system messages only at the top, so a later one was moved there.',
  'sent-without': (option) => `This server does not take “${option}”, so the request went without it.`,
};
