// Which HTTP requests are meant for a model, whatever their host. The sandbox and the page both go by this table.
import { isObject, parseJson, type JsonObject } from '../json';

export interface ModelRoute {
  /** The folder in `wire` that serves it. */
  format: string;
  path: RegExp;
  /** Other services have paths such as `/messages` too, so a body must hold one of these fields. */
  fields: string[];
  /** Set where an ordinary service might hold those fields as well. */
  namesModel?: true;
}

export const EMBEDDINGS = 'embeddings';
/** Nothing in `wire` speaks it. It is known so that a script is told why, and is not asked to allow Google's host. */
export const GEMINI_INTERACTIONS = 'gemini-interactions';

const ROUTES: ModelRoute[] = [
  { format: 'chat', path: /\/chat\/completions$/, fields: ['messages'] },
  { format: 'responses', path: /\/responses$/, fields: ['input', 'prompt'], namesModel: true },
  { format: 'anthropic', path: /\/messages$/, fields: ['messages'], namesModel: true },
  { format: 'gemini', path: /:(streamG|g)enerateContent$/, fields: ['contents'] },
  { format: GEMINI_INTERACTIONS, path: /\/v1\w*\/interactions$/, fields: ['input'], namesModel: true },
  { format: 'ollama', path: /\/api\/chat$/, fields: ['messages'], namesModel: true },
  { format: 'ollama-generate', path: /\/api\/generate$/, fields: ['prompt'], namesModel: true },
  { format: 'completions', path: /\/completions$/, fields: ['prompt'], namesModel: true },
  { format: EMBEDDINGS, path: /\/(embeddings|api\/embed)$/, fields: ['input', 'prompt'], namesModel: true },
  { format: EMBEDDINGS, path: /:(embedContent|batchEmbedContents)$/, fields: ['content', 'requests'] },
];

export interface ModelCall {
  /** The folder in `wire` that serves it. */
  format: string;
  url: string;
  body: JsonObject;
}

/** Reads a POST request as a call to a model, if it is one. */
export function readModelCall(url: string, bodyText: string): ModelCall | undefined {
  if (!URL.canParse(url)) return undefined;
  const path = new URL(url).pathname.replaceAll(/%3A/gi, ':').replace(/\/+$/, '');
  const route = ROUTES.find((candidate) => candidate.path.test(path));
  const body = route && parseJson(bodyText).value;
  if (!route || !isObject(body)) return undefined;
  const fits = route.fields.some((field) => field in body) && (!route.namesModel || 'model' in body);
  return fits ? { format: route.format, url, body } : undefined;
}
