import { wasCutByLimit } from '../../kernel/calls';
import { newId } from '../../kernel/id';
import { asText, type JsonObject } from '../../kernel/json';
import type { ModelRequest, WireCall } from '../../kernel/model';
import type { Part } from '../../kernel/parts';
import type { Usage } from '../../kernel/step';
import { inPieces, type ComposedReply } from '../composed-response';
import { GrowingReply } from '../growing-reply';
import { namedEvent, servedReply } from '../served-reply';
import type { ReplyStream, ServedError, WrittenReply } from '../wire-format';
import { legalId } from './call-ids';
import { callBlock } from './encode';

/** Clients drop or refuse thinking that has no signature. This one vouches for nothing. */
const SIGNATURE = 'unsigned';

const ERROR_TYPES: Record<number, string> = {
  401: 'authentication_error',
  402: 'billing_error',
  403: 'permission_error',
  404: 'not_found_error',
  413: 'request_too_large',
  429: 'rate_limit_error',
  504: 'timeout_error',
  529: 'overloaded_error',
};

export const errorOf = ({ status, message }: ServedError): { type: string; error: JsonObject } => ({
  type: 'error',
  error: { type: ERROR_TYPES[status] ?? (status >= 500 ? 'api_error' : 'invalid_request_error'), message },
});

const writeUsage = ({ input, output, cached = 0, reasoning = 0 }: Usage): JsonObject => ({
  input_tokens: Math.max(0, input - cached),
  cache_creation_input_tokens: 0,
  cache_read_input_tokens: Math.min(input, cached),
  output_tokens: output,
  output_tokens_details: { thinking_tokens: reasoning },
});

const stopReasonOf = ({ finishReason, calls }: ComposedReply): string =>
  wasCutByLimit(finishReason) ? 'max_tokens' : calls.length ? 'tool_use' : 'end_turn';

export class AnthropicStream implements ReplyStream {
  readonly contentType = 'text/event-stream';
  /** Whole once the stream has ended. */
  message: JsonObject;
  /** Code that has not asked for thinking takes the first block for the answer. */
  readonly #showsThinking: boolean;
  readonly #growing = new GrowingReply();
  readonly #blocks: JsonObject[] = [];
  readonly #unsent: string[] = [];
  #open: JsonObject | undefined;

  constructor(request: ModelRequest, model: string, usage: Usage = { input: 0, output: 0 }) {
    this.#showsThinking = Boolean(request.wantsReasoning);
    this.message = {
      id: `msg_${newId()}`,
      type: 'message',
      role: 'assistant',
      model,
      content: [],
      stop_reason: null,
      stop_sequence: null,
      usage: writeUsage({ ...usage, output: 0, reasoning: 0 }),
    };
    this.#emit('message_start', { message: this.message });
  }

  more: ReplyStream['more'] = (draft) => {
    const shown = this.#showsThinking ? draft : { content: draft.content };
    for (const part of this.#growing.more(shown)) this.#addPart(part, (text) => [text]);
    return this.#unsent.splice(0);
  };

  end: ReplyStream['end'] = (given) => {
    const reply = servedReply(given);
    const leftOut = this.#growing.rest(reply).filter((part) => !this.#addPart(part, inPieces));
    for (const call of reply.calls) this.#addCall(call);
    this.#close();
    const delta = { stop_reason: stopReasonOf(reply), stop_sequence: null };
    const usage = writeUsage(reply.usage);
    this.message = { ...this.message, content: this.#blocks, ...delta, usage };
    this.#emit('message_delta', { delta, usage });
    this.#emit('message_stop');
    return { pieces: this.#unsent.splice(0), leftOut };
  };

  fail = (error: ServedError): string[] => [...this.#unsent.splice(0), namedEvent(errorOf(error))];

  #emit(type: string, fields?: JsonObject): void {
    this.#unsent.push(namedEvent({ type, ...fields }));
  }

  #emitDelta(type: string, fields: JsonObject): void {
    this.#emit('content_block_delta', { index: this.#blocks.length, delta: { type, ...fields } });
  }

  /** False when this format has no room for the part. */
  #addPart(part: Part, split: (text: string) => string[]): boolean {
    if (part.type === 'opaque' && part.format === 'anthropic') this.#start(part.block);
    else if (part.type === 'text') this.#write({ type: 'text', text: '' }, split(part.text));
    else if (part.type === 'reasoning' && this.#showsThinking)
      this.#write({ type: 'thinking', thinking: '', signature: '' }, split(part.text));
    else return false;
    return true;
  }

  /** The field that holds a block's text has the name of its type. */
  #write(opening: JsonObject & { type: string }, pieces: string[]): void {
    const { type } = opening;
    const block = this.#open?.type === type ? this.#open : this.#start(opening);
    block[type] = asText(block[type]) + pieces.join('');
    for (const piece of pieces) this.#emitDelta(`${type}_delta`, { [type]: piece });
  }

  #addCall(call: WireCall): void {
    const { input, ...block } = callBlock({ ...call, id: legalId(call.id) });
    this.#start({ ...block, input: {} }).input = input;
    for (const partial_json of inPieces(JSON.stringify(input)))
      this.#emitDelta('input_json_delta', { partial_json });
  }

  #start(block: JsonObject): JsonObject {
    this.#close();
    this.#emit('content_block_start', { index: this.#blocks.length, content_block: block });
    return (this.#open = { ...block });
  }

  #close(): void {
    const block = this.#open;
    if (!block) return;
    if (block.type === 'thinking') {
      block.signature = SIGNATURE;
      this.#emitDelta('signature_delta', { signature: SIGNATURE });
    }
    this.#emit('content_block_stop', { index: this.#blocks.length });
    this.#blocks.push(block);
    this.#open = undefined;
  }
}

export function writeAnthropicReply(reply: ComposedReply, request: ModelRequest): WrittenReply {
  const stream = new AnthropicStream(request, reply.model ?? '', reply.usage);
  const { pieces, leftOut } = stream.end(reply);
  return request.stream
    ? { contentType: stream.contentType, pieces, leftOut }
    : { contentType: 'application/json', pieces: [JSON.stringify(stream.message)], leftOut };
}
