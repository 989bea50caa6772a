import { readArguments } from '../../kernel/arguments';
import { wasCutByLimit } from '../../kernel/calls';
import { newId } from '../../kernel/id';
import { asObject, type JsonObject } from '../../kernel/json';
import type { ModelRequest } from '../../kernel/model';
import type { Part } from '../../kernel/parts';
import { inPieces, type ComposedReply } from '../composed-response';
import { blockOf } from '../gemini/blocks';
import { GrowingReply } from '../growing-reply';
import { servedReply } from '../served-reply';
import type { ReplyStream, ServedError, WrittenReply } from '../wire-format';
import { interactionOf } from './events';

const CODES: Record<number, string> = {
  401: 'authentication',
  403: 'permission_denied',
  404: 'not_found',
  429: 'rate_limit_exceeded',
};

/** Unlike generateContent's, its code is a word. */
const errorOf = ({ status, message }: ServedError): JsonObject => ({
  code: CODES[status] ?? (status < 500 ? 'invalid_request' : 'api_error'),
  message,
});

export const writeError = (error: ServedError): string => JSON.stringify({ error: errorOf(error) });

/** A step holds its arguments as an object, so there is no room for any that are not one. */
function callError({ calls }: ComposedReply): ServedError | undefined {
  const broken = calls.find((call) => !readArguments(call.arguments).args);
  return broken && { status: 400, message: `Malformed function call: ${broken.name}(${broken.arguments})` };
}

function imageOf(part: Part): JsonObject {
  const { inlineData, fileData } = blockOf(part);
  const { mimeType, data } = asObject(inlineData);
  return { type: 'image', mime_type: mimeType, data, uri: asObject(fileData).fileUri };
}

const now = (): string => new Date().toISOString().replace(/\.\d+/, '');

export class InteractionStream implements ReplyStream {
  readonly contentType = 'text/event-stream';
  readonly events: JsonObject[] = [];
  readonly #head: JsonObject;
  readonly #showsThoughts: boolean;
  readonly #growing = new GrowingReply();
  #sent = 0;
  #index = -1;
  #openType: unknown;

  constructor({ wantsReasoning }: ModelRequest, model: string) {
    const id = `v1_${newId()}`;
    this.#showsThoughts = !!wantsReasoning;
    this.#head = { id, object: 'interaction', model, created: now() };
    this.#emit('interaction.created', { interaction: { ...this.#head, status: 'in_progress' } });
    this.#emit('interaction.status_update', { interaction_id: id, status: 'in_progress' });
  }

  more: ReplyStream['more'] = (draft) => {
    for (const part of this.#growing.more(draft)) this.#addPart(part, (text) => [text]);
    return this.#takeUnsent();
  };

  end: ReplyStream['end'] = (given) => {
    const { calls, usage, finishReason } = servedReply(given);
    const parts = this.#growing.rest(given);
    const leftOut = parts.filter(({ type }) => type === 'opaque');
    for (const part of parts) this.#addPart(part, inPieces);
    const error = callError(given);
    if (error) return { pieces: this.fail(error), leftOut };

    // Scripts read the last step's first block without looking whether it is there.
    if (!calls.length && this.#openType !== 'model_output')
      this.#add('model_output', { type: 'text', text: '' });
    for (const { id, name, arguments: text } of calls) {
      this.#start({ type: 'function_call', id, name, arguments: {} });
      for (const piece of inPieces(JSON.stringify(readArguments(text).args)))
        this.#add('function_call', { type: 'arguments_delta', arguments: piece });
    }
    this.#stop();
    const ended = wasCutByLimit(finishReason) ? 'incomplete' : 'completed';
    const interaction = {
      ...this.#head,
      updated: now(),
      status: calls.length ? 'requires_action' : ended,
      usage: {
        total_input_tokens: usage.input,
        total_output_tokens: Math.max(0, usage.output - usage.reasoning),
        total_thought_tokens: usage.reasoning,
        total_cached_tokens: usage.cached,
        total_tokens: usage.input + usage.output,
      },
    };
    this.#emit('interaction.completed', { interaction });
    return { pieces: [...this.#takeUnsent(), 'event: done\ndata: [DONE]\n\n'], leftOut };
  };

  /** Google's SDKs hand this event to the script, and raise on none. */
  fail = (error: ServedError): string[] => {
    this.#emit('error', { error: errorOf(error) });
    return this.#takeUnsent();
  };

  #emit(event_type: string, fields: JsonObject): void {
    this.events.push({ ...fields, event_type });
  }

  #takeUnsent(): string[] {
    const unsent = this.events.slice(this.#sent);
    this.#sent = this.events.length;
    return unsent.map((event) => `event: ${String(event.event_type)}\ndata: ${JSON.stringify(event)}\n\n`);
  }

  #addPart(part: Part, split: (text: string) => string[]): void {
    if (part.type === 'image') this.#add('model_output', imageOf(part));
    if (!('text' in part)) return;
    for (const text of split(part.text)) {
      const content = { type: 'text', text };
      if (part.type === 'text') this.#add('model_output', content);
      else if (this.#showsThoughts) this.#add('thought', { type: 'thought_summary', content });
    }
  }

  #add(type: string, delta: JsonObject): void {
    if (this.#openType !== type) this.#start({ type });
    this.#emit('step.delta', { index: this.#index, delta });
  }

  #start(step: JsonObject): void {
    this.#stop();
    this.#openType = step.type;
    this.#emit('step.start', { index: ++this.#index, step });
  }

  #stop(): void {
    if (this.#openType) this.#emit('step.stop', { index: this.#index });
  }
}

export function writeInteraction(reply: ComposedReply, request: ModelRequest): WrittenReply {
  const stream = new InteractionStream(request, reply.model ?? '');
  const { pieces, leftOut } = stream.end(reply);
  if (request.stream) return { contentType: stream.contentType, pieces, leftOut };
  const error = callError(reply);
  const document = error ? writeError(error) : JSON.stringify(interactionOf(stream.events));
  return { status: error?.status, contentType: 'application/json', pieces: [document], leftOut };
}
