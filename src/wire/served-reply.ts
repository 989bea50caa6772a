import { newId } from '../kernel/id';
import type { Usage } from '../kernel/step';
import type { ComposedReply } from './composed-response';

/** SDKs and scripts read ids and token counts without looking whether they are there. A count that nobody made is 0. */
export function servedReply(reply: ComposedReply): ComposedReply & { usage: Required<Usage> } {
  const { input = 0, output = 0, cached = 0, reasoning = 0 } = reply.usage ?? {};
  return {
    ...reply,
    calls: reply.calls.map((call) => ({ ...call, id: call.id || `call_${newId()}` })),
    usage: { input, output, cached, reasoning },
  };
}

export const unixTime = (): number => Math.floor(Date.now() / 1000);

/** One server-sent event, named after its type. */
export const namedEvent = (data: { type: string } & Record<string, unknown>): string =>
  `event: ${data.type}\ndata: ${JSON.stringify(data)}\n\n`;
