import type { FormatServer } from '../wire-format';
import { decodeAnthropic } from './decode';
import { AnthropicStream, errorOf, writeAnthropicReply } from './write';

export default {
  decodeRequest: decodeAnthropic,
  writeReply: writeAnthropicReply,
  openStream: (request, model) => new AnthropicStream(request, model),
  writeError: (error) => JSON.stringify(errorOf(error)),
} satisfies FormatServer;
