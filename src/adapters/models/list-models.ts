import { routeUrl } from '../../core/endpoint';
import { fail, succeed, type Result } from '../../core/failure';
import { asList, asObject, asText, errorMessage, parseJson } from '../../core/json';
import { PRIVATE_FETCH, requestHeaders } from './endpoint-model';
import { redact, type Secrets } from './secrets';
import { serverReason } from './server-error';

const TIMEOUT_MS = 15_000;

export async function listModels(baseUrl: string, secrets: Secrets): Promise<Result<string[]>> {
  const headers = requestHeaders(baseUrl, secrets, 'listing');
  if (!headers.ok) return headers;
  const url = routeUrl(baseUrl, '/models');
  try {
    const response = await fetch(url, {
      ...PRIVATE_FETCH,
      headers: headers.value,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const text = await response.text();
    const { value } = parseJson(text);
    const list = Array.isArray(value) ? value : (asObject(value).data ?? asObject(value).models);
    if (response.ok && Array.isArray(list)) {
      const ids = asList(list).map(
        (entry) => asText(entry) || asText(asObject(entry).id ?? asObject(entry).name),
      );
      return succeed([...new Set(ids)].filter(Boolean).sort());
    }
    const detail = redact(serverReason(text), secrets);
    return fail(
      response.ok ? { code: 'not-a-reply', detail } : { code: 'http', amount: response.status, detail },
    );
  } catch (error) {
    return fail({ code: 'network', subject: url, detail: errorMessage(error) });
  }
}
