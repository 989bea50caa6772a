import { wasCutByLimit } from '../../kernel/calls';
import type { Failure } from '../../kernel/failure';
import {
  asList,
  asNumber,
  asObject,
  asText,
  compact,
  isObject,
  parseJson,
  type JsonObject,
} from '../../kernel/json';
import type { Reply, WireCall } from '../../kernel/model';
import type { Note, Usage } from '../../kernel/step';
import { readResponse, type ReplyReader } from '../read-response';
import type { ResponseReader } from '../wire-format';
import { contentOfBlocks } from './blocks';
import { isThinking } from './encode';

/** A content block, and the JSON text that has streamed into its input. */
interface Slot {
  index?: number;
  block: JsonObject;
  json: string;
  isOpen: boolean;
}

const BROKEN_OFF = ['refusal', 'schema_enforcement_failed'];

/** The block that each kind of delta belongs to, and the field of both that holds the text. */
const TEXT_DELTAS = new Map([
  ['text_delta', { type: 'text', field: 'text' }],
  ['thinking_delta', { type: 'thinking', field: 'thinking' }],
  ['signature_delta', { type: 'thinking', field: 'signature' }],
]);

/** A stream announces every call with `{}`, which is its input only if nothing follows. */
function toCall({ block: { id, name, input = {} }, json, isOpen }: Slot): WireCall {
  const given = typeof input === 'string' ? input : JSON.stringify(input);
  return { id: asText(id), name: asText(name), arguments: json || (isOpen && given === '{}' ? '' : given) };
}

const wholeBlock = ({ block, json }: Slot): JsonObject =>
  json ? { ...block, input: parseJson(json).value ?? {} } : block;

/** This API counts what was read from the cache, or written to it, apart from the rest of the input. */
function readUsage(counts: JsonObject): Usage | undefined {
  const cached = asNumber(counts.cache_read_input_tokens);
  const input =
    (asNumber(counts.input_tokens) ?? 0) +
    (cached ?? 0) +
    (asNumber(counts.cache_creation_input_tokens) ?? 0);
  const output = asNumber(counts.output_tokens) ?? 0;
  const reasoning = asNumber(asObject(counts.output_tokens_details).thinking_tokens);
  return input || output ? compact({ input, output, cached, reasoning }) : undefined;
}

class AnthropicReader implements ReplyReader {
  started = false;
  finished = false;
  readonly #slots: Slot[] = [];
  readonly #counts: JsonObject = {};
  #finishReason: string | undefined;
  #model: string | undefined;

  holdsReply = ({ content }: JsonObject): boolean => Array.isArray(content);

  read(event: JsonObject): Failure | undefined {
    const { type } = event;
    const index = asNumber(event.index);
    if (this.holdsReply(event)) return this.#readMessage(event);
    if (type === 'message_start') return this.#readMessage(asObject(event.message));
    if (type === 'message_delta') return this.#readMessage({ ...asObject(event.delta), usage: event.usage });
    if (type === 'message_stop') this.finished = true;
    else if (type === 'content_block_start') this.#open(index, asObject(event.content_block));
    else if (type === 'content_block_delta') this.#readDelta(index, asObject(event.delta));
    else if (type === 'content_block_stop') Object.assign(this.#slotAt(index) ?? {}, { isOpen: false });
    return undefined;
  }

  #readMessage({ model, content, usage, stop_reason, stop_details }: JsonObject): Failure | undefined {
    this.started = true;
    this.#model = asText(model) || this.#model;
    for (const block of asList(content).filter(isObject))
      this.#slots.push({ block, json: '', isOpen: false });
    // The last event repeats the counts so far, or has a null or a 0 for those that the first one gave.
    for (const [name, count] of Object.entries(asObject(usage)))
      this.#counts[name] = count || (this.#counts[name] ?? count);

    const reason = asText(stop_reason);
    if (BROKEN_OFF.includes(reason))
      return compact<Failure>({
        code: 'bad-finish',
        subject: reason,
        detail: asText(asObject(stop_details).explanation) || undefined,
      });
    if (reason) [this.#finishReason, this.finished] = [reason, true];
    return undefined;
  }

  #slotAt(index?: number): Slot | undefined {
    return this.#slots.findLast((slot) => index === undefined || slot.index === index);
  }

  #open(index: number | undefined, block: JsonObject): Slot {
    this.started = true;
    const slot = { index, block: { ...block }, json: '', isOpen: true };
    this.#slots.push(slot);
    return slot;
  }

  #readDelta(index: number | undefined, delta: JsonObject): void {
    const slot = this.#slotAt(index);
    const grows = TEXT_DELTAS.get(asText(delta.type));
    if (grows) {
      const { type, field } = grows;
      const { block } = slot?.block.type === type ? slot : this.#open(index, { type });
      block[field] = asText(block[field]) + asText(delta[field]);
    } else if (delta.type === 'input_json_delta') {
      (slot ?? this.#open(index, { type: 'tool_use' })).json += asText(delta.partial_json);
    } else if (slot && delta.type === 'citations_delta') {
      slot.block.citations = [...asList(slot.block.citations), delta.citation];
    }
  }

  draft = (): Reply => ({
    ...contentOfBlocks(
      this.#slots.map((slot) => (slot.block.type === 'tool_use' ? slot.block : wholeBlock(slot))),
    ),
    reasoning: this.#slots.flatMap(({ block }) => asText(block.thinking) || []).join('\n\n'),
    calls: this.#slots.filter(({ block }) => block.type === 'tool_use').map(toCall),
    notes: [],
  });

  finish(): Reply {
    const finishReason = this.#finishReason;
    const isCut = wasCutByLimit(finishReason);
    // The limit may fall between a call's announcement and its input.
    const last = this.#slots.at(-1);
    if (last && isCut) last.isOpen = true;
    const draft = this.draft();
    const isWrong = finishReason && !isCut && (finishReason === 'tool_use') !== draft.calls.length > 0;
    const notes: Note[] = isWrong ? [{ code: 'finish-wrong', subject: finishReason }] : [];
    const items = this.#slots.map(wholeBlock);
    return {
      ...draft,
      notes,
      finishReason,
      model: this.#model,
      usage: readUsage(this.#counts),
      echo: items.some(isThinking) ? { items } : undefined,
    };
  }
}

export const readReply: ResponseReader = (response, options) =>
  readResponse(response, new AnthropicReader(), options);
