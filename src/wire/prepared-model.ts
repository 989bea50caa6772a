import type { Model } from '../kernel/model';
import type { PreparedReplies } from '../kernel/prepared-replies';
import type { StrategyId } from '../kernel/step';
import { chatFormat } from './chat';
import { composedResponse, PACE_MS } from './composed-response';
import { wireModel } from './wire-model';

export function preparedModel(all: PreparedReplies[], strategy: StrategyId, paceMs = PACE_MS): Model {
  const usable = all.filter((each) => each.strategy === strategy);
  return wireModel({
    source: 'scripted',
    format: chatFormat,
    target: { baseUrl: '', model: 'scripted' },
    extraBody: { stream_options: null },
    async send(_sent, signal, request) {
      const [{ preparedReply }, { writeChatReply }] = await Promise.all([
        import('./prepared-reply'),
        import('./chat/write'),
      ]);
      const reply = preparedReply(usable, request);
      return reply
        ? composedResponse(writeChatReply(reply, request), signal, paceMs)
        : { code: 'off-script' };
    },
  });
}
