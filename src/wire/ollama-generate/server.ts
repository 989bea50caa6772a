// Ollama's /api/generate. The prompt is one question.
import type { Message } from '../../kernel/model';
import { contentOf, partsOf } from '../../kernel/parts';
import { decodeImages, decodeOptions } from '../ollama/options';
import { ollamaWriter } from '../ollama/write';
import { withCallsAsParts } from '../text-only';
import { Unread } from '../unread';
import type { DecodedRequest, FormatServer, HttpRequest } from '../wire-format';

function decodeRequest({ body }: HttpRequest): DecodedRequest {
  const { model, system, prompt, images, ...rest } = body;
  const unread = new Unread();
  const instruction = unread.text('system', system);
  const question = [
    ...partsOf({ content: unread.text('prompt', prompt) ?? '' }),
    ...decodeImages('images', images, unread),
  ];
  const messages: Message[] = [{ role: 'user', ...contentOf(question) }];
  if (instruction) messages.unshift({ role: 'system', content: instruction });
  const request = { messages, tools: [], ...decodeOptions(rest, unread) };
  return { model: unread.text('model', model) ?? '', request, unread: unread.found };
}

const writer = ollamaWriter(({ content, thinking }) => ({ response: content, thinking }));

export default {
  decodeRequest,
  writeReply: (reply, request) => writer.writeReply(withCallsAsParts(reply), request),
  openStream(request, model) {
    const stream = writer.openStream(request, model);
    return { ...stream, end: (reply) => stream.end(withCallsAsParts(reply)) };
  },
  writeError: writer.writeError,
} satisfies FormatServer;
