import { numberText, withPlainNumbers } from '../kernel/exact-number';
import type { Failure } from '../kernel/failure';
import { asList, asObject, asText, compact, isObject, parseJson, type JsonObject } from '../kernel/json';

const MAX_REASON_LENGTH = 1500;
const ALL_IS_WELL = /^(0|2\d\d|ok|success|pending|processing|queued|in_progress)$/i;
// Groq, Ollama and llama.cpp check a model's call themselves, and answer with an error when it is bad.
const BAD_CALL =
  /tool_use_failed|output_parse_failed|failed to call a function|tool call validation failed|(error parsing|failed to parse) tool call/i;

// The outer fields come first and the deeper reason last. OpenRouter keeps that in `metadata.raw`.
const REASON_FIELDS = [
  'message',
  'msg',
  'status_msg',
  'error_msg',
  'errorMessage',
  'error_description',
  'error',
  'errors',
  'detail',
  'base_resp',
  'metadata',
  'raw',
];

function pageText(html: string): string[] {
  return html
    .replace(/<(script|style)\b[^]*?<\/\1>|<!--[^]*?-->/gi, '')
    .replace(/<\/?(a|b|i|em|strong|span|code)\b[^>]*>/gi, '')
    .split(/<[^>]*>/)
    .map((piece) => piece.replace(/\s+/g, ' ').trim());
}

function reasonsIn(value: unknown): string[] {
  if (typeof value === 'string') {
    const nested = parseJson(value).value;
    const inner = typeof nested === 'object' ? reasonsIn(nested) : [];
    if (inner.length) return inner;
    return /^\s*<(!|html|head|body|h\d|\?xml)/i.test(value) ? pageText(value) : [value.trim()];
  }
  if (!isObject(value)) return asList(value).flatMap(reasonsIn);
  // FastAPI servers name the refused field in `loc`.
  const field = asList(value.loc)
    .map((part) => numberText(part) ?? asText(part))
    .join('.');
  return REASON_FIELDS.flatMap((name) => reasonsIn(value[name])).map((text) =>
    field ? `${field}: ${text}` : text,
  );
}

/** The server's own words, out of an error of any shape: nested JSON, a list, a web page or plain text. */
export function serverReason(body: unknown): string {
  const reasons = [...new Set(reasonsIn(body))].filter(Boolean);
  const whole = typeof body === 'string' ? '' : JSON.stringify(body);
  return (reasons.join('\n') || whole).slice(0, MAX_REASON_LENGTH);
}

/** The texts that an error holds under a name, also inside the error of a provider behind it. */
function errorFields(body: unknown, name: string): string[] {
  if (typeof body === 'string') {
    // A gateway may put words of its own in front of the provider's JSON.
    const { value } = parseJson(body.slice(body.indexOf('{'), body.lastIndexOf('}') + 1));
    return errorFields(parseJson(body).value ?? value, name);
  }
  if (!isObject(body)) return asList(body).flatMap((entry) => errorFields(entry, name));
  const own = body[name];
  return [
    ...(own ? [typeof own === 'string' ? own : JSON.stringify(own)] : []),
    ...REASON_FIELDS.flatMap((field) => errorFields(body[field], name)),
  ];
}

/** What an error means. `status` is absent when it came inside a successful response. */
export function serverFailure(body: unknown, status?: number): Failure {
  const detail = serverReason(body);
  if ([detail, ...errorFields(body, 'code')].some((words) => BAD_CALL.test(words)))
    return compact({ code: 'call-refused', detail, generation: errorFields(body, 'failed_generation')[0] });
  if (status) return { code: 'http', amount: status, detail };
  // A gateway that has already answered 200 gives its provider's rate limit as a code.
  const amount = errorFields(body, 'code').includes('429') ? 429 : undefined;
  return compact({ code: 'server-error', amount, detail });
}

/** A refusal's words, with the parameter that its body blames. Empty for any other failure. */
export function complaintIn({ code, detail = '' }: Failure, raw = ''): string {
  if (code === 'server-error') return detail;
  return code === 'http' ? [detail, ...errorFields(raw, 'param').map((name) => `'${name}'`)].join('\n') : '';
}

/** Whether a document that came with status 200 is an error all the same. */
export function reportsError(document: JsonObject, holdsReply = false): boolean {
  const { error, errors, object, type, code, status, base_resp } = document;
  const isSet = (value: unknown): boolean =>
    typeof value === 'object' && value !== null ? Object.values(value).some(Boolean) : Boolean(value);
  if (
    withPlainNumbers([error, errors]).some(isSet) ||
    object === 'error' ||
    /^(response\.)?error$/.test(asText(type))
  )
    return true;

  // Some errors are only a code and some words, in a document that holds no part of a reply.
  if (holdsReply) return false;
  const state = withPlainNumbers(code ?? document.error_code ?? asObject(base_resp).status_code ?? status);
  return Boolean(state) && !ALL_IS_WELL.test(String(state)) && reasonsIn(document).some(Boolean);
}
