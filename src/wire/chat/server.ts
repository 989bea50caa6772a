import { wasCutByLimit } from '../../kernel/calls';
import type { ComposedReply } from '../composed-response';
import { writeError } from '../openai/error';
import { servedReply } from '../served-reply';
import type { FormatServer } from '../wire-format';
import { decodeChat } from './decode';
import { openChatStream, writeChatReply } from './write';

/** Loops go by the finish reason, and some servers say "stop" after a call. */
const served = (reply: ComposedReply): ComposedReply => ({
  ...servedReply(reply),
  finishReason: wasCutByLimit(reply.finishReason) ? 'length' : undefined,
});

export default {
  decodeRequest: decodeChat,
  writeReply: (reply, request) =>
    writeChatReply(served({ ...reply, model: reply.model ?? '' }), request, 'reasoning_content'),
  openStream(request, model) {
    const stream = openChatStream(request, model, 'reasoning_content');
    return { ...stream, end: (reply) => stream.end(served(reply)) };
  },
  writeError,
} satisfies FormatServer;
