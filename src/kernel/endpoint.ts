import * as z from 'zod/mini';
import { jsonObjectSchema } from './schema';

const SECRET_PARAMETER = /^(api[-_]?key|key|(access[-_]?)?token)$/i;
/** What may follow a base URL. Each group is named after the API that it shows, but for Gemini's model. */
const ROUTE =
  /\/(?:(?<chat>chat\/completions)|(?<responses>responses)|(?<anthropic>messages)|(?<gemini>models\/(?<model>[^/]+)(?::|%3A)(?:stream)?generateContent)|models)$/i;
const LOCAL_HOST =
  /^(localhost|(127|10)(\.\d+){3}|(192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}|0\.0\.0\.0|\[::1\]|[^/:]+\.local(host)?)([:/?]|$)/i;
// A colon in front of a port belongs to the address, as in "database:8080".
const ASSIGNMENT =
  /^(export |set |\$env:)?["']?[\w-]*(key|url|base|token|authorization)["']?\s*(=|:(?!\d{1,5}(\/|$)))\s*/i;

/** Takes the value out of a line copied from code, a shell or a `.env` file. */
function unwrap(pasted: string): string {
  return pasted
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(ASSIGNMENT, '')
    .replace(/^[\s"'`“‘<]+|[\s"'`”’>,;]+$/g, '');
}

export const cleanKey = (pasted: string): string =>
  unwrap(pasted)
    .replace(/^bearer\s+/i, '')
    .replace(/\s/g, '');

export interface PastedUrl {
  baseUrl: string;
  key?: string;
  /** What a route at its end shows. */
  api?: string;
  model?: string;
}

/** Reads a base URL as people paste it. A key inside it comes back apart, so that it is never saved. */
export function parseBaseUrl(pasted: string): PastedUrl | undefined {
  let text = unwrap(pasted).replace(/^POST\s+/, '');
  if (!text.includes('://')) text = `${LOCAL_HOST.test(text) ? 'http' : 'https'}://${text}`;
  if (/\s/.test(text) || !URL.canParse(text)) return undefined;
  const url = new URL(text);
  if (!/^https?:$/.test(url.protocol)) return undefined;

  let key = url.password || undefined;
  for (const [name, value] of [...url.searchParams]) {
    if (!SECRET_PARAMETER.test(name)) continue;
    key = value;
    url.searchParams.delete(name);
  }
  const path = url.pathname.replace(/\/{2,}/g, '/').replace(/\/$/, '');
  const { model, ...apis } = ROUTE.exec(path)?.groups ?? {};
  const api = Object.keys(apis).find((id) => apis[id]);
  if (api === 'gemini') url.searchParams.delete('alt');
  return { baseUrl: url.origin + path.replace(ROUTE, '') + url.search, key, api, model };
}

/** Azure keeps its API version in the query, so the route goes before that. A route may add to the query. */
export function routeUrl(baseUrl: string, route: string): string {
  const url = new URL(baseUrl);
  const [path, query] = route.split('?');
  url.pathname = url.pathname.replace(/\/$/, '') + path;
  for (const [name, value] of new URLSearchParams(query)) url.searchParams.set(name, value);
  return url.href;
}

export const isLocalUrl = (url: string): boolean => LOCAL_HOST.test(new URL(url).host);

const baseUrlSchema = z.pipe(
  z.string(),
  z.transform((pasted, context) => {
    const baseUrl = pasted.trim() && parseBaseUrl(pasted)?.baseUrl;
    if (baseUrl === undefined)
      context.issues.push({ code: 'custom', input: pasted, message: 'Not an http or https address' });
    return baseUrl ?? '';
  }),
);

/** Where to send requests. It holds no secret: those are kept apart, by base URL. */
export const endpointSchema = z.object({
  baseUrl: z._default(baseUrlSchema, ''),
  model: z._default(z.string().check(z.trim()), ''),
  /** Answers a script's requests for embeddings, in place of the model that the script names. */
  embeddingModel: z.optional(z.string().check(z.trim())),
  /** The id of a wire format. Unset is Chat Completions. */
  api: z.optional(z.string()),
  /** Laid over the request body. A null leaves that field out. */
  extraBody: z.optional(jsonObjectSchema),
});

export type Endpoint = z.infer<typeof endpointSchema>;
