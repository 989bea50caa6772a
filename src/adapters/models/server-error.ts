import { asList, asObject, asText, isObject, parseJson, type JsonObject } from '../../core/json';

const MAX_REASON_LENGTH = 1500;
const ALL_IS_WELL = /^(0|2\d\d|ok|success|pending|processing|queued|in_progress)$/i;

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
  const field = asList(value.loc).join('.');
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

/** Whether a document that came with status 200 is an error all the same. */
export function reportsError(document: JsonObject): boolean {
  const { error, errors, object, type, choices, output, code, status, base_resp } = document;
  const isSet = (value: unknown): boolean =>
    typeof value === 'object' && value !== null ? Object.values(value).some(Boolean) : Boolean(value);
  if (isSet(error) || isSet(errors) || object === 'error' || /^(response\.)?error$/.test(asText(type)))
    return true;

  // Some errors are only a code and some words, in a document that holds no part of a reply.
  if (asList(choices).length || output) return false;
  const state = code ?? document.error_code ?? asObject(base_resp).status_code ?? status;
  return Boolean(state) && !ALL_IS_WELL.test(String(state)) && reasonsIn(document).some(Boolean);
}
