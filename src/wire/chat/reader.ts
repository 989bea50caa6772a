import { dequal } from 'dequal/lite';
import { readArguments } from '../../kernel/arguments';
import { wasCutByLimit } from '../../kernel/calls';
import type { Failure } from '../../kernel/failure';
import { asList, asObject, asText, isObject, type JsonObject } from '../../kernel/json';
import type { Reply, WireCall } from '../../kernel/model';
import { contentOf, partsOf, textPart, type Content, type Part } from '../../kernel/parts';
import type { Note, Usage } from '../../kernel/step';
import { textArguments } from '../openai/text-tools';
import { readUsage } from '../openai/usage';
import { readResponse, type ReplyReader } from '../read-response';
import { reportsError, serverFailure } from '../server-error';
import type { ResponseReader } from '../wire-format';
import { valueText } from './argument-text';
import { partOf } from './blocks';
import { CallAssembler } from './call-assembler';
import { ReasoningCollector } from './reasoning';

// Reasons that mean the reply was broken off, however well its stream ends.
const BROKEN_OFF = /error|filter|sensitive|safety|insufficient|abort|cancel|malformed|recitation|timeout/i;
// Gemini's way to refuse a model's call.
const MALFORMED_CALL = /malformed_function_call|unexpected_tool_call/i;
const ASKS_FOR_CALLS = /^(tool_calls?|function_call|tool_use)$/i;

const partIn = (block: unknown): Part =>
  Object.keys(asObject(block)).length ? partOf(asObject(block)) : textPart(asText(block));

const isAttachment = (block: unknown): boolean => ['image', 'opaque'].includes(partIn(block).type);

const signature = (call: WireCall): string => valueText([call.name, readArguments(call.arguments).args]);

export class ChatReader implements ReplyReader {
  started = false;
  #content = '';
  /** What is neither text nor reasoning, and where in the text it came. */
  #attachments: { at: number; part: Part }[] = [];
  #hasDeltas = false;
  #finishReason: string | undefined;
  #model: string | undefined;
  #usage: Usage | undefined;
  readonly #reasoning = new ReasoningCollector();
  readonly #calls: CallAssembler;
  readonly #legacyCalls: CallAssembler;
  /** Calls to custom tools, with their free text as `arguments`. */
  readonly #textCalls: WireCall[] = [];

  readonly #askedForSeveral: boolean;

  constructor(toolNames: string[], askedForSeveral = false) {
    this.#askedForSeveral = askedForSeveral;
    this.#calls = new CallAssembler(toolNames);
    this.#legacyCalls = new CallAssembler(toolNames);
  }

  get finished(): boolean {
    return this.#finishReason !== undefined;
  }

  holdsReply = ({ choices }: JsonObject): boolean => asList(choices).length > 0;

  read(chunk: JsonObject): Failure | undefined {
    this.#model = asText(chunk.model) || this.#model;
    this.#usage = readUsage(chunk.usage ?? asObject(chunk.x_groq).usage) ?? this.#usage;
    // A gateway that sends more choices than were asked for has spread one reply over them.
    for (const choice of asList(chunk.choices).map(asObject)) {
      if (this.#askedForSeveral && choice.index) continue;
      if (reportsError(choice)) return serverFailure(choice);
      this.started = true;
      this.#usage = readUsage(choice.usage) ?? this.#usage;
      if (isObject(choice.delta)) this.#readDelta(choice.delta);
      if (isObject(choice.message)) this.#readMessage(choice.message);

      const reason = asText(choice.finish_reason).trim();
      if (!reason || reason === 'null') continue;
      if (MALFORMED_CALL.test(reason)) return { code: 'call-refused', detail: reason };
      if (BROKEN_OFF.test(reason)) return { code: 'bad-finish', subject: reason };
      // Of several reasons, the one that says most stands.
      const saysMore = ASKS_FOR_CALLS.test(reason) && !wasCutByLimit(this.#finishReason);
      if (!this.#finishReason || saysMore || wasCutByLimit(reason)) this.#finishReason = reason;
    }
    return undefined;
  }

  #readDelta(delta: JsonObject): void {
    this.#hasDeltas = true;
    this.#readText(delta);
    for (const entry of [delta.tool_calls].flat()) this.#readCallDelta(asObject(entry));
    this.#legacyCalls.addDelta({ index: 0, function: delta.function_call });
  }

  #readCallDelta(entry: JsonObject): void {
    if (isObject(entry.custom)) this.#readTextCall(entry);
    else this.#calls.addDelta(entry);
  }

  #readTextCall({ id, custom }: JsonObject): void {
    const { name, input } = asObject(custom);
    const last = this.#textCalls.at(-1);
    if (last && (!id || id === last.id)) last.arguments += asText(input);
    else this.#textCalls.push({ id: asText(id), name: asText(name), arguments: asText(input) });
  }

  /** A message fills in what has not come, since some streams repeat it: at their end, or in every chunk. */
  #readMessage(message: JsonObject): void {
    const before = this.#content;
    const known = this.#attachments.length;
    if (!before) this.#readText(this.#reasoning.text ? { content: message.content } : message);
    else if (asText(message.content).startsWith(before)) this.#content = asText(message.content);
    else if (!this.#hasDeltas) this.#readText({ content: message.content });
    else this.#readText({ content: asList(message.content).filter(isAttachment) });
    const earlier = this.#attachments.slice(0, known);
    const added = this.#attachments
      .slice(known)
      .filter(({ part }) => !earlier.some((old) => dequal(old.part, part)));
    this.#attachments = [...earlier, ...added];
    const entries = [message.tool_calls].flat().map(asObject);
    this.#calls.addWhole(entries);
    for (const entry of entries.filter(({ custom }) => isObject(custom)))
      if (!this.#textCalls.some(({ id }) => id === entry.id)) this.#readTextCall(entry);
    this.#legacyCalls.addWhole([{ function: message.function_call }]);
  }

  #readText(delta: JsonObject): void {
    this.#reasoning.add(delta);
    this.#content += asText(delta.refusal);
    for (const block of [delta.content].flat()) {
      const part = partIn(block);
      if (part.type === 'text') this.#content += part.text;
      else if (part.type === 'reasoning') this.#reasoning.addText(part.text);
      else this.#attachments.push({ at: this.#content.length, part });
    }
  }

  #said(): Content {
    const textFrom = (index: number, end?: number): Part[] =>
      partsOf({ content: this.#content.slice(this.#attachments[index - 1]?.at ?? 0, end) });
    return contentOf([
      ...this.#attachments.flatMap(({ at, part }, index) => [...textFrom(index, at), part]),
      ...textFrom(this.#attachments.length),
    ]);
  }

  #wrappedTextCalls(): WireCall[] {
    return this.#textCalls.map((call) => ({ ...call, arguments: textArguments(call.arguments) }));
  }

  draft = (): Reply => ({
    ...this.#said(),
    reasoning: this.#reasoning.text,
    calls: [...this.#calls.draft(), ...this.#legacyCalls.draft(), ...this.#wrappedTextCalls()],
    notes: [],
  });

  finish(): Reply {
    const [modern, legacy] = [this.#calls.finish(), this.#legacyCalls.finish()];
    const codes = new Set([...modern.repairs, ...legacy.repairs]);
    const seen = new Set(modern.calls.map(signature));
    const distinct = new Map(legacy.calls.map((call) => [signature(call), call]));
    const legacyOnly = [...distinct.values()].filter((call) => !seen.has(signature(call)));
    if (legacyOnly.length) codes.add('legacy-call');
    if (legacyOnly.length < legacy.calls.length) codes.add('call-repeated');

    const calls = [...modern.calls, ...legacyOnly, ...this.#wrappedTextCalls()];
    const notes = [...codes].map((code): Note => ({ code }));
    const finishReason = this.#finishReason;
    if (
      finishReason &&
      !wasCutByLimit(finishReason) &&
      ASKS_FOR_CALLS.test(finishReason) !== calls.length > 0
    ) {
      notes.push({ code: 'finish-wrong', subject: finishReason });
    }
    const fields = this.#reasoning.echoFields;
    const hasEcho = Object.keys(fields).length > 0 || calls.some(({ echo }) => echo);
    const echo = hasEcho ? { fields } : undefined;
    return { ...this.draft(), calls, notes, finishReason, model: this.#model, usage: this.#usage, echo };
  }
}

export const readReply: ResponseReader = (response, options) =>
  readResponse(response, new ChatReader(options.toolNames, options.askedForSeveral), options);
