// For formats whose calls need no ids, and whose results go by name and order.
import type { Message, WireCall } from '../kernel/model';

/**
 * Gives every call an id, and every result its call's id and name.
 * Ids are counted from the start of the history, so a history that grows keeps them.
 */
export function withPairedCalls(messages: Message[]): Message[] {
  const taken = new Set<string>();
  let count = 0;
  let unanswered: WireCall[] = [];

  function idFor(given: string): string {
    let id = given;
    // Nine letters and digits, which every server takes.
    while (!id || (!given && taken.has(id))) id = `call${String(++count).padStart(5, '0')}`;
    taken.add(id);
    return id;
  }

  return messages.map((message) => {
    if (message.role === 'assistant') {
      const calls = message.calls.map((call) => ({ ...call, id: idFor(call.id) }));
      unanswered = calls;
      return { ...message, calls };
    }
    if (message.role !== 'tool') return message;
    const call =
      unanswered.find(({ id }) => id === message.callId) ??
      unanswered.find(({ name }) => !message.name || name === message.name);
    unanswered = unanswered.filter((other) => other !== call);
    return {
      ...message,
      callId: call?.id ?? idFor(message.callId),
      name: message.name || (call?.name ?? ''),
    };
  });
}
