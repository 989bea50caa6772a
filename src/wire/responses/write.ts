import { wasCutByLimit } from '../../kernel/calls';
import { newId } from '../../kernel/id';
import type { JsonObject } from '../../kernel/json';
import type { ModelRequest, WireCall } from '../../kernel/model';
import type { Part } from '../../kernel/parts';
import { inPieces, type ComposedReply } from '../composed-response';
import { GrowingReply } from '../growing-reply';
import { errorOf } from '../openai/error';
import { textInput } from '../openai/text-tools';
import { writeUsage } from '../openai/usage';
import { namedEvent, servedReply, unixTime } from '../served-reply';
import type { ReplyStream, ServedError, WrittenReply } from '../wire-format';
import { callItem, encodeResponses } from './encode';

/** An output item that text streams into. */
interface Output {
  kind: 'text' | 'reasoning' | 'call';
  /** The item as it is announced or, given its text, whole. */
  item: (text?: string) => JsonObject;
  /** What its events are named after, where they point, and the field of the last that repeats the text. */
  events: string;
  place: JsonObject;
  field: string;
  /** The part that holds the text, where the item has parts. */
  part?: { events: string; of: (text: string) => JsonObject };
}

const statusOf = (text?: string): string => (text === undefined ? 'in_progress' : 'completed');

function reasoningOutput(): Output {
  const id = `rs_${newId()}`;
  const of = (text: string): JsonObject => ({ type: 'summary_text', text });
  return {
    kind: 'reasoning',
    item: (text) => ({ type: 'reasoning', id, summary: text === undefined ? [] : [of(text)] }),
    events: 'reasoning_summary_text',
    place: { item_id: id, summary_index: 0 },
    field: 'text',
    part: { events: 'reasoning_summary_part', of },
  };
}

function messageOutput(): Output {
  const id = `msg_${newId()}`;
  const of = (text: string): JsonObject => ({ type: 'output_text', text, annotations: [], logprobs: [] });
  return {
    kind: 'text',
    item: (text) => ({
      type: 'message',
      id,
      role: 'assistant',
      status: statusOf(text),
      content: text === undefined ? [] : [of(text)],
    }),
    events: 'output_text',
    place: { item_id: id, content_index: 0, logprobs: [] },
    field: 'text',
    part: { events: 'content_part', of },
  };
}

function callOutput(call: WireCall, takesText: boolean): Output {
  const id = `${takesText ? 'ctc' : 'fc'}_${newId()}`;
  const field = takesText ? 'input' : 'arguments';
  const item = takesText ? { type: 'custom_tool_call', call_id: call.id, name: call.name } : callItem(call);
  return {
    kind: 'call',
    item: (text) => ({ ...item, id, [field]: text ?? '', status: statusOf(text) }),
    events: takesText ? 'custom_tool_call_input' : 'function_call_arguments',
    place: { item_id: id, name: call.name },
    field,
  };
}

/** A response repeats the options of its request, and SDKs' types require some of them. */
function responseHead(request: ModelRequest, model: string): JsonObject {
  const asked = encodeResponses({ ...request, messages: [] }, { baseUrl: '', model });
  return {
    id: `resp_${newId()}`,
    object: 'response',
    created_at: unixTime(),
    model,
    status: 'in_progress',
    error: null,
    incomplete_details: null,
    output: [],
    tools: asked.tools ?? [],
    tool_choice: asked.tool_choice ?? 'auto',
    parallel_tool_calls: request.parallelToolCalls ?? true,
    text: asked.text ?? { format: { type: 'text' } },
    usage: null,
  };
}

export class ResponsesStream implements ReplyStream {
  readonly contentType = 'text/event-stream';
  /** Whole once the stream has ended. */
  response: JsonObject;
  readonly #textTools: string[];
  readonly #growing = new GrowingReply();
  readonly #items: JsonObject[] = [];
  readonly #unsent: string[] = [];
  #open: (Output & { text: string }) | undefined;
  #sequence = 0;

  constructor(request: ModelRequest, model: string) {
    this.#textTools = request.textTools ?? [];
    this.response = responseHead(request, model);
    this.#emit('response.created', { response: this.response });
    this.#emit('response.in_progress', { response: this.response });
  }

  more: ReplyStream['more'] = (draft) => {
    for (const part of this.#growing.more(draft)) this.#addPart(part, (text) => [text]);
    return this.#unsent.splice(0);
  };

  end: ReplyStream['end'] = (given) => {
    const reply = servedReply(given);
    const leftOut = this.#growing.rest(reply).filter((part) => !this.#addPart(part, inPieces));
    for (const call of reply.calls) {
      const takesText = this.#textTools.includes(call.name);
      this.#start(callOutput(call, takesText));
      this.#write(inPieces(takesText ? textInput(call) : call.arguments));
    }
    this.#close();
    const isCut = wasCutByLimit(reply.finishReason);
    const status = isCut ? 'incomplete' : 'completed';
    this.response = {
      ...this.response,
      status,
      incomplete_details: isCut ? { reason: 'max_output_tokens' } : null,
      output: this.#items,
      usage: writeUsage(reply.usage, 'input', 'output'),
    };
    this.#emit(`response.${status}`, { response: this.response });
    return { pieces: this.#unsent.splice(0), leftOut };
  };

  /** The documented event has the error's fields at its top, but SDKs raise only on `error`. */
  fail = (served: ServedError): string[] => {
    const error = errorOf(served);
    this.#emit('error', { ...error, error });
    return this.#unsent.splice(0);
  };

  #emit(type: string, fields: JsonObject): void {
    this.#unsent.push(namedEvent({ ...fields, type, sequence_number: this.#sequence++ }));
  }

  #emitOfItem(stage: string, fields: JsonObject): void {
    this.#emit(`response.${stage}`, { output_index: this.#items.length, ...fields });
  }

  /** False when this format has no room for the part. */
  #addPart(part: Part, split: (text: string) => string[]): boolean {
    if (part.type === 'text' || part.type === 'reasoning') {
      if (this.#open?.kind !== part.type)
        this.#start(part.type === 'text' ? messageOutput() : reasoningOutput());
      this.#write(split(part.text));
      return true;
    }
    if (part.type !== 'opaque' || part.format !== 'responses') return false;
    this.#close();
    this.#emitOfItem('output_item.added', { item: part.block });
    this.#finishItem(part.block);
    return true;
  }

  #start(output: Output): void {
    this.#close();
    this.#open = { ...output, text: '' };
    const { item, part, place } = output;
    this.#emitOfItem('output_item.added', { item: item() });
    if (part) this.#emitOfItem(`${part.events}.added`, { ...place, part: part.of('') });
  }

  #write(pieces: string[]): void {
    const open = this.#open;
    if (!open) return;
    open.text += pieces.join('');
    for (const delta of pieces) this.#emitOfItem(`${open.events}.delta`, { ...open.place, delta });
  }

  #close(): void {
    if (!this.#open) return;
    const { item, events, place, field, part, text } = this.#open;
    this.#open = undefined;
    this.#emitOfItem(`${events}.done`, { ...place, [field]: text });
    if (part) this.#emitOfItem(`${part.events}.done`, { ...place, part: part.of(text) });
    this.#finishItem(item(text));
  }

  #finishItem(item: JsonObject): void {
    this.#emitOfItem('output_item.done', { item });
    this.#items.push(item);
  }
}

export function writeResponsesReply(reply: ComposedReply, request: ModelRequest): WrittenReply {
  const stream = new ResponsesStream(request, reply.model ?? '');
  const { pieces, leftOut } = stream.end(reply);
  return request.stream
    ? { contentType: stream.contentType, pieces, leftOut }
    : { contentType: 'application/json', pieces: [JSON.stringify(stream.response)], leftOut };
}
