import { asList, asObject, type JsonObject } from '../../../kernel/json';
import { chatTemplate } from '../../../wire/chat-template/render';
import type { TemplateFile } from './template-file';

const MAX_PROMPT = 5_000_000;
/** As in Python's sandboxed Jinja. */
const MAX_RANGE = 100_000;

/** A bare .jinja file does not say what these are, and many templates cannot do without them. */
const STAND_INS = { bos_token: '<bos_token>', eos_token: '<eos_token>' };

/** The library's own fills memory before any time limit, and that would end the whole tab. */
function boundedRange(first: number, second?: number, step = 1): number[] {
  const [start, stop] = second === undefined ? [0, first] : [first, second];
  const length = Math.ceil((stop - start) / step);
  if (length > MAX_RANGE) throw new Error(`range() would hold more than ${MAX_RANGE} numbers`);
  return Array.from({ length }, (_, index) => start + index * step);
}

export function renderFile({ source, toolSource, tokens }: TemplateFile, body: JsonObject): string {
  const chosen = (asList(body.tools).length > 0 && toolSource) || source;
  const isBare = !tokens.bos_token && !tokens.eos_token;
  // The line break after a tag is trimmed, so this adds nothing to the prompt.
  const render = chatTemplate(`{% set range = bounded_range %}\n${chosen}`, isBare ? STAND_INS : tokens);
  const options = { ...asObject(body.chat_template_kwargs), bounded_range: boundedRange };
  const prompt = render({ ...body, chat_template_kwargs: options });
  if (prompt.length > MAX_PROMPT) throw new Error(`It wrote ${prompt.length} characters`);
  return prompt;
}
