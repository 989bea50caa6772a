import { isLocalUrl, routeUrl, type Endpoint } from '../kernel/endpoint';
import type { Failure } from '../kernel/failure';
import type { ModelRequest } from '../kernel/model';
import { endpointModel, PRIVATE_FETCH } from './endpoint-model';
import { listModels } from './list-models';
import { presetUrls, providerOf } from './providers';
import { classifyRefusal, type Refusal } from './refusal';
import { NO_SECRETS, type Secrets } from './secrets';
import type { Transport } from './transport';

export type Verdict =
  Refusal | 'ok' | 'no-call' | 'cors' | 'mixed-content' | 'local-network' | 'down' | 'failed';

export interface Diagnosis {
  verdict: Verdict;
  failure?: Failure;
  /** A base URL on the same origin that does answer. */
  betterUrl?: string;
}

/** What the page knows of its own situation. */
export interface PageFacts {
  url: string;
  /** Chrome's Local Network Access permission for the address. Undefined where there is none. */
  localAccess: (baseUrl: string) => Promise<PermissionState | undefined>;
}

const TIMEOUT_MS = 60_000;

const PROBE: ModelRequest = {
  messages: [{ role: 'user', content: 'Call the echo tool with the word "hello".' }],
  tools: [
    {
      name: 'echo',
      description: 'Repeats a word.',
      parameters: { type: 'object', properties: { word: { type: 'string' } }, required: ['word'] },
    },
  ],
  stream: true,
};

const isLoopback = (url: string): boolean => /^(localhost|127\.|\[::1\])/.test(new URL(url).host);

export const browserFacts = (): PageFacts => ({
  url: location.href,
  async localAccess(baseUrl) {
    // Chrome renamed the permission, and other browsers reject both names.
    for (const name of [isLoopback(baseUrl) ? 'loopback-network' : 'local-network', 'local-network-access']) {
      const status = await navigator.permissions
        .query({ name: name as PermissionName })
        .catch(() => undefined);
      if (status) return status.state;
    }
    return undefined;
  },
});

/** A no-cors request succeeds whenever the server answers at all, which parts CORS from silence. */
const answersAtAll = (baseUrl: string, { fetch }: Transport): Promise<boolean> =>
  fetch(routeUrl(baseUrl, '/models'), {
    ...PRIVATE_FETCH,
    mode: 'no-cors',
    redirect: 'follow',
    signal: AbortSignal.timeout(10_000),
  }).then(
    () => true,
    () => false,
  );

/** The key stays behind, since it belongs to the address as entered. A refusal shows the API as well. */
async function findBetterUrl({ baseUrl, api }: Endpoint, transport: Transport): Promise<string | undefined> {
  const { origin } = new URL(baseUrl);
  const presetPaths = presetUrls(providerOf(baseUrl), api).map((url) => url.replace(/^\w+:\/\/[^/]+/, ''));
  for (const url of new Set([
    ...presetPaths.map((path) => origin + path),
    routeUrl(baseUrl, '/v1'),
    `${origin}/v1`,
  ])) {
    if (url === baseUrl) continue;
    const listing = await listModels({ baseUrl: url, api }, NO_SECRETS, transport);
    if (listing.ok || listing.failure.amount === 401) return url;
  }
  return undefined;
}

/** The browser reports all of these as the same "Failed to fetch". */
async function explainSilence(
  endpoint: Endpoint,
  secrets: Secrets,
  transport: Transport,
  page: PageFacts,
): Promise<Diagnosis> {
  const { baseUrl } = endpoint;
  if (await answersAtAll(baseUrl, transport)) {
    // OpenAI sends a chat 401 without CORS headers, and many servers a 404.
    const listing = await listModels(endpoint, secrets, transport);
    if (!listing.ok && classifyRefusal(listing, endpoint) === 'wrong-key') {
      return { verdict: 'wrong-key', failure: listing.failure };
    }
    const betterUrl = listing.ok ? undefined : await findBetterUrl(endpoint, transport);
    return betterUrl ? { verdict: 'wrong-path', betterUrl } : { verdict: 'cors' };
  }
  if (isLocalUrl(baseUrl) && !isLoopback(page.url)) {
    const access = await page.localAccess(baseUrl);
    if (access === 'denied' || (access === 'prompt' && !isLocalUrl(page.url)))
      return { verdict: 'local-network' };
    if (access === 'granted') return { verdict: 'down' };
  }
  const isMixed = page.url.startsWith('https:') && baseUrl.startsWith('http:') && !isLoopback(baseUrl);
  return { verdict: isMixed ? 'mixed-content' : 'down' };
}

/** Sends one small request with one tool, and says what stands in the way if no call comes back. */
export async function testConnection(
  endpoint: Endpoint,
  secrets: Secrets,
  transport: Transport,
  page: PageFacts,
): Promise<Diagnosis> {
  const noRetry = new AbortController();
  let firstFailure: Failure | undefined;
  const completion = await endpointModel(endpoint, secrets, transport, () => TIMEOUT_MS).complete(PROBE, {
    signal: noRetry.signal,
    onRetry(wait) {
      firstFailure ??= wait?.failure;
      noRetry.abort();
    },
  });

  const failure = firstFailure ?? completion.failure;
  if (!failure) return { verdict: completion.reply.calls.length ? 'ok' : 'no-call' };
  if (failure.code === 'network') return explainSilence(endpoint, secrets, transport, page);
  const refused = { failure, raw: completion.raw, fields: Object.keys(completion.sent?.body ?? {}) };
  const verdict = classifyRefusal(refused, endpoint) ?? 'failed';
  const betterUrl = verdict === 'wrong-path' ? await findBetterUrl(endpoint, transport) : undefined;
  return { verdict, failure, betterUrl };
}
