import type { Endpoint, PastedUrl } from '../../kernel/endpoint';
import { DEFAULT_FORMAT } from '../../wire/formats';
import { providerOf } from '../../wire/providers';

/** A route says which API is meant, and so does a move to a preset's address. Any other edit keeps the API. */
function apiFor(before: Endpoint, { baseUrl, api }: PastedUrl): string | undefined {
  if (api) return api === DEFAULT_FORMAT.id ? undefined : api;
  const [left, reached] = [providerOf(before.baseUrl), providerOf(baseUrl)];
  if (baseUrl === reached?.chatUrl) return undefined;
  if (before.baseUrl === reached?.chatUrl && reached.baseUrls.includes(baseUrl)) return reached.api;
  if (reached === left || !reached?.baseUrls.includes(baseUrl)) return before.api;
  const wasChosen = before.api !== undefined && before.api !== left?.api;
  return wasChosen ? before.api : reached.api;
}

export const changesForAddress = (before: Endpoint, pasted: PastedUrl): Partial<Endpoint> => ({
  baseUrl: pasted.baseUrl,
  api: apiFor(before, pasted),
  model: pasted.model ?? before.model,
});
