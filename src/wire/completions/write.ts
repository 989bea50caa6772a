import { wasCutByLimit } from '../../kernel/calls';
import { newId } from '../../kernel/id';
import type { JsonObject } from '../../kernel/json';
import type { ModelRequest } from '../../kernel/model';
import { attachmentsOf, type Part } from '../../kernel/parts';
import { inPieces, type ComposedReply } from '../composed-response';
import { GrowingReply } from '../growing-reply';
import { writeError } from '../openai/error';
import { writeUsage } from '../openai/usage';
import { servedReply, unixTime } from '../served-reply';
import { withCallsAsParts } from '../text-only';
import type { ReplyStream, WrittenReply } from '../wire-format';

const envelope = (model: string): JsonObject => ({
  id: `cmpl-${newId()}`,
  object: 'text_completion',
  created: unixTime(),
  model,
});

const choices = (text: string, finish_reason: string | null = null): JsonObject[] => [
  { text, index: 0, logprobs: null, finish_reason },
];

const finishReasonOf = ({ finishReason }: ComposedReply): string =>
  wasCutByLimit(finishReason) ? 'length' : 'stop';
const usageOf = (reply: ComposedReply): JsonObject =>
  writeUsage(servedReply(reply).usage, 'prompt', 'completion');
const leftOutOf = (reply: ComposedReply): Part[] => attachmentsOf(withCallsAsParts(reply));
const textsIn = (parts: Part[]): string[] => parts.flatMap((part) => (part.type === 'text' ? part.text : []));

export function openCompletionStream({ usageUnasked }: ModelRequest, model: string): ReplyStream {
  const head = envelope(model);
  const growing = new GrowingReply();
  const event = (fields: JsonObject): string => `data: ${JSON.stringify({ ...head, ...fields })}\n\n`;
  const textEvent = (text: string): string => event({ choices: choices(text) });
  return {
    contentType: 'text/event-stream',
    more: (draft) => textsIn(growing.more(draft)).map(textEvent),
    end: (reply) => ({
      pieces: [
        ...textsIn(growing.more(reply)).flatMap(inPieces).map(textEvent),
        event({ choices: choices('', finishReasonOf(reply)) }),
        ...(usageUnasked ? [] : [event({ choices: [], usage: usageOf(reply) })]),
        'data: [DONE]\n\n',
      ],
      leftOut: leftOutOf(reply),
    }),
    fail: (error) => [`data: ${writeError(error)}\n\n`],
  };
}

export function writeCompletion(reply: ComposedReply, request: ModelRequest): WrittenReply {
  const { model = '', content } = reply;
  if (request.stream) {
    const { contentType, end } = openCompletionStream(request, model);
    return { contentType, ...end(reply) };
  }
  const document = {
    ...envelope(model),
    choices: choices(content, finishReasonOf(reply)),
    usage: usageOf(reply),
  };
  return { contentType: 'application/json', pieces: [JSON.stringify(document)], leftOut: leftOutOf(reply) };
}
