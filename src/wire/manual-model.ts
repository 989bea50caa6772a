import type { Model, ModelRequest } from '../kernel/model';
import { chatFormat } from './chat';
import { composedResponse, type ComposedReply } from './composed-response';
import { wireModel } from './wire-model';

/** Shows the request to the user and waits for their reply. Resolves undefined when the signal aborts. */
export type AskUser = (request: ModelRequest, signal: AbortSignal) => Promise<ComposedReply | undefined>;

export const manualModel = (askUser: AskUser): Model =>
  wireModel({
    source: 'manual',
    format: chatFormat,
    target: { baseUrl: '', model: 'you' },
    extraBody: { stream_options: null },
    async send(_sent, signal, request) {
      const reply = await askUser(request, signal);
      const { writeChatReply } = await import('./chat/write');
      return reply ? composedResponse(writeChatReply(reply, request), signal) : { code: 'stopped' };
    },
  });
