import { wasCutByLimit } from '../../kernel/calls';
import { newId } from '../../kernel/id';
import type { JsonObject } from '../../kernel/json';
import type { ModelRequest, WireCall } from '../../kernel/model';
import { contentOf, partsOf, type Part } from '../../kernel/parts';
import { inPieces, type ComposedReply } from '../composed-response';
import { GrowingReply } from '../growing-reply';
import { writeError } from '../openai/error';
import { textInput } from '../openai/text-tools';
import { writeUsage } from '../openai/usage';
import { unixTime } from '../served-reply';
import type { ReplyStream, WrittenReply } from '../wire-format';
import { blockOf, contentField } from './blocks';

/** A client is expected to send `reasoning_content` back, and `reasoning` only to show it. */
type ReasoningField = 'reasoning' | 'reasoning_content';

const FINISH_REASONS = ['stop', 'length', 'tool_calls', 'function_call'];

/** Code written for DeepSeek reads the field without looking whether it is there. */
const blanks = (field: ReasoningField): JsonObject => (field === 'reasoning' ? {} : { [field]: null });

const isForeign = (part: Part): boolean => part.type === 'opaque' && part.format !== 'chat';

/** The legacy form has room for one call. */
const isLegacy = ({ calls }: ComposedReply, { legacyFunctions }: ModelRequest): boolean =>
  Boolean(legacyFunctions) && calls.length < 2;

function callField(legacy: boolean, entries: JsonObject[]): JsonObject {
  if (!entries[0]) return {};
  return legacy ? { function_call: entries[0].function } : { tool_calls: entries };
}

function callEntry(call: WireCall, { textTools }: ModelRequest): JsonObject {
  const { id, name } = call;
  return textTools?.includes(name)
    ? { id, type: 'custom', custom: { name, input: textInput(call) } }
    : { id, type: 'function', function: { name, arguments: call.arguments } };
}

function callDeltas(call: WireCall, index: number, request: ModelRequest): JsonObject[] {
  if (request.textTools?.includes(call.name)) return [{ index, ...callEntry(call, request) }];
  return [
    { index, ...callEntry({ ...call, arguments: '' }, request) },
    ...inPieces(call.arguments).map((piece) => ({ index, function: { arguments: piece } })),
  ];
}

/** The reply may have come in another format, which has its own words for how it ended. */
function finishReasonOf(reply: ComposedReply, request: ModelRequest): string {
  const { finishReason = '', calls } = reply;
  if (FINISH_REASONS.includes(finishReason)) return finishReason;
  if (wasCutByLimit(finishReason)) return 'length';
  if (!calls.length) return 'stop';
  return isLegacy(reply, request) ? 'function_call' : 'tool_calls';
}

const usageOf = ({ usage }: ComposedReply): JsonObject | undefined =>
  usage && writeUsage(usage, 'prompt', 'completion');

const logprobsOf = ({ logprobs }: ComposedReply): JsonObject =>
  logprobs ? { logprobs: { content: logprobs } } : {};

const envelope = (object: string, model: string | undefined): JsonObject => ({
  id: `chatcmpl-${newId()}`,
  object,
  created: unixTime(),
  model,
});

export function openChatStream(
  request: ModelRequest,
  model: string | undefined,
  reasoningField: ReasoningField,
): ReplyStream {
  const head = envelope('chat.completion.chunk', model);
  const growing = new GrowingReply();
  const event = (fields: JsonObject): string => `data: ${JSON.stringify({ ...head, ...fields })}\n\n`;
  const choices = (delta: JsonObject, finish_reason: string | null = null): JsonObject[] => [
    { index: 0, delta: { ...blanks(reasoningField), ...delta }, finish_reason },
  ];
  const opening = [{ role: 'assistant', content: '' }];
  const events = (deltas: JsonObject[]): string[] =>
    [...opening.splice(0), ...deltas].map((delta) => event({ choices: choices(delta) }));

  function deltasOf(part: Part, split: (text: string) => string[]): JsonObject[] {
    if (part.type !== 'text' && part.type !== 'reasoning') return [{ content: [blockOf(part)] }];
    const field = part.type === 'text' ? 'content' : reasoningField;
    return split(part.text).map((piece) => ({ [field]: piece }));
  }

  return {
    contentType: 'text/event-stream',
    more: (draft) => events(growing.more(draft).flatMap((part) => deltasOf(part, (text) => [text]))),
    end(reply) {
      const rest = growing.rest(reply);
      const said = rest.filter((part) => !isForeign(part)).flatMap((part) => deltasOf(part, inPieces));
      const calls = reply.calls
        .flatMap((call, index) => callDeltas(call, index, request))
        .map((entry) => callField(isLegacy(reply, request), [entry]));
      const last = {
        choices: choices({}, finishReasonOf(reply, request)).map((choice) => ({
          ...choice,
          ...logprobsOf(reply),
        })),
      };
      const usage = usageOf(reply);
      const ending = usage && !request.usageUnasked ? [last, { choices: [], usage }] : [{ ...last, usage }];
      return {
        pieces: [...events([...said, ...calls]), ...ending.map(event), 'data: [DONE]\n\n'],
        leftOut: rest.filter(isForeign),
      };
    },
    fail: (error) => [`data: ${writeError(error)}\n\n`],
  };
}

export function writeChatReply(
  reply: ComposedReply,
  request: ModelRequest,
  reasoningField: ReasoningField = 'reasoning',
): WrittenReply {
  if (request.stream) {
    const { contentType, end } = openChatStream(request, reply.model, reasoningField);
    return { contentType, ...end(reply) };
  }
  const said = contentOf(partsOf(reply).filter((part) => !isForeign(part)));
  const message = {
    role: 'assistant',
    content: contentField(said) || (reply.calls.length ? null : ''),
    ...blanks(reasoningField),
    ...(reply.reasoning && { [reasoningField]: reply.reasoning }),
    ...callField(
      isLegacy(reply, request),
      reply.calls.map((call) => callEntry(call, request)),
    ),
  };
  const document = {
    ...envelope('chat.completion', reply.model),
    choices: [{ index: 0, message, ...logprobsOf(reply), finish_reason: finishReasonOf(reply, request) }],
    usage: usageOf(reply),
  };
  return {
    contentType: 'application/json',
    pieces: [JSON.stringify(document)],
    leftOut: partsOf(reply).filter(isForeign),
  };
}
