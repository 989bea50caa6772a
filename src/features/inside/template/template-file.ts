// A chat template as models ship it: a .jinja file, or a field of a JSON file.
import { asList, asObject, asText, compact, parseJson } from '../../../kernel/json';
import type { TemplateTokens } from '../../../wire/chat-template/render';

export interface TemplateFile {
  source: string;
  /** Some models have another template for requests that offer tools. */
  toolSource?: string;
  tokens: TemplateTokens;
}

export type TemplateProblem = 'too-large' | 'unreadable' | 'not-json' | 'no-template' | 'broken' | 'endless';

export class TemplateError extends Error {
  readonly problem: TemplateProblem;

  constructor(problem: TemplateProblem, detail = '') {
    super(detail);
    this.problem = problem;
  }
}

const specialToken = (token: unknown): string | undefined =>
  asText(token) || asText(asObject(token).content) || undefined;

function inJson(text: string): TemplateFile {
  const { value, error } = parseJson(text);
  if (error) throw new TemplateError('not-json', error);
  const { chat_template: given, bos_token: first, eos_token: last } = asObject(value);
  const listed = asList(given).map(asObject);
  const named = (wanted: string): string => asText(listed.find(({ name }) => name === wanted)?.template);
  return {
    source: asText(given) || named('default') || named('tool_use'),
    toolSource: named('tool_use') || undefined,
    tokens: compact({ bos_token: specialToken(first), eos_token: specialToken(last) }),
  };
}

export function readTemplateFile(name: string, text: string): TemplateFile {
  const file = /\.json$/i.test(name) ? inJson(text) : { source: text, tokens: {} };
  if (!/\{[{%]/.test(file.source)) throw new TemplateError('no-template');
  return file;
}
