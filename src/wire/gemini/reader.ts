import type { Failure } from '../../kernel/failure';
import { asList, asNumber, asObject, asText, compact, type JsonObject } from '../../kernel/json';
import type { Reply } from '../../kernel/model';
import { contentOf } from '../../kernel/parts';
import type { Usage } from '../../kernel/step';
import { readResponse, type ReplyReader } from '../read-response';
import type { ResponseReader } from '../wire-format';
import { fieldsOf } from './fields';
import { callOf, echoOf, isCall, partsIn } from './read-blocks';

const UNFINISHED = ['', 'FINISH_REASON_UNSPECIFIED'];
const ENDS_WELL = ['STOP', 'MAX_TOKENS'];
const BAD_CALL = ['MALFORMED_FUNCTION_CALL', 'UNEXPECTED_TOOL_CALL'];

/** Gemini counts thoughts apart from the rest of the output. */
function readUsage(value: unknown): Usage | undefined {
  const count = (name: string): number | undefined => asNumber(fieldsOf(value)[`${name}TokenCount`]);
  const input = (count('prompt') ?? 0) + (count('toolUsePrompt') ?? 0);
  const total = count('total') ?? input + (count('candidates') ?? 0) + (count('thoughts') ?? 0);
  const output = Math.max(0, total - input);
  return total
    ? compact({ input, output, cached: count('cachedContent'), reasoning: count('thoughts') })
    : undefined;
}

/** Google says not to join a signed block with any other. */
const isPlainText = ({ text, thought: _, ...others }: JsonObject): boolean =>
  typeof text === 'string' && !Object.keys(others).length;

class GeminiReader implements ReplyReader {
  started = false;
  readonly #blocks: JsonObject[] = [];
  #finishReason: string | undefined;
  #model: string | undefined;
  #usage: Usage | undefined;

  get finished(): boolean {
    return this.#finishReason !== undefined;
  }

  holdsReply = ({ candidates }: JsonObject): boolean => asList(candidates).length > 0;

  read(chunk: JsonObject): Failure | undefined {
    const { candidates, promptFeedback, usageMetadata, modelVersion } = fieldsOf(chunk);
    this.#model = asText(modelVersion) || this.#model;
    this.#usage = readUsage(usageMetadata) ?? this.#usage;
    const blocked = asText(fieldsOf(promptFeedback).blockReason);
    if (blocked) return { code: 'bad-finish', subject: blocked };
    // A script may ask for several candidates. The first is the reply.
    const candidate = asList(candidates).find((each) => !asNumber(asObject(each).index));
    if (!candidate) return undefined;

    this.started = true;
    const { content, finishReason, finishMessage } = fieldsOf(candidate);
    for (const block of asList(asObject(content).parts)) this.#add(fieldsOf(block));
    const reason = asText(finishReason).toUpperCase();
    if (UNFINISHED.includes(reason)) return undefined;
    const words = asText(finishMessage) || undefined;
    if (BAD_CALL.includes(reason))
      return compact<Failure>({ code: 'call-refused', detail: reason, generation: words });
    if (!ENDS_WELL.includes(reason))
      return compact<Failure>({ code: 'bad-finish', subject: reason, detail: words });
    this.#finishReason = reason;
    return undefined;
  }

  #add(block: JsonObject): void {
    const last = this.#blocks.at(-1);
    if (!isPlainText(block)) this.#blocks.push(block);
    else if (last && isPlainText(last) && last.thought === block.thought)
      last.text = asText(last.text) + asText(block.text);
    else if (block.text) this.#blocks.push(block);
  }

  draft = (): Reply => {
    const isThought = (block: JsonObject): boolean => block.thought === true && 'text' in block;
    return {
      ...contentOf(partsIn(this.#blocks.filter((block) => !isThought(block)))),
      reasoning: this.#blocks
        .filter(isThought)
        .map(({ text }) => asText(text))
        .join(''),
      calls: this.#blocks.filter(isCall).map(callOf),
      notes: [],
    };
  };

  finish = (): Reply => ({
    ...this.draft(),
    finishReason: this.#finishReason,
    model: this.#model,
    usage: this.#usage,
    echo: echoOf(this.#blocks),
  });
}

export const readReply: ResponseReader = (response, options) =>
  readResponse(response, new GeminiReader(), options);
