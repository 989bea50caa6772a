// For APIs that complete a prompt, and have no room for a call.
import { partsOf, type Part } from '../kernel/parts';
import type { ComposedReply } from './composed-response';

/** The reply without its calls, which stand among its parts so that they are named as left out. */
export function withCallsAsParts(reply: ComposedReply): ComposedReply {
  if (!reply.calls.length) return reply;
  const calls = reply.calls.map((call): Part => ({
    type: 'opaque',
    format: '',
    block: { type: 'tool_call', ...call },
  }));
  return { ...reply, calls: [], parts: [...partsOf(reply), ...calls] };
}
