import type { JsonObject } from '../../kernel/json';
import type { ServedError } from '../wire-format';

const CODES: Record<number, string> = { 401: 'invalid_api_key', 429: 'rate_limit_exceeded' };

export function errorOf({ status, message }: ServedError): JsonObject {
  const type = status >= 500 ? 'server_error' : 'invalid_request_error';
  return { message, type, param: null, code: CODES[status] ?? type };
}

export const writeError = (error: ServedError): string => JSON.stringify({ error: errorOf(error) });
