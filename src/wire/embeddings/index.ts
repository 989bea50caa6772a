// A script's request for embeddings goes to the connection: as written where both speak one API, and translated otherwise.
import { routeUrl, type Endpoint } from '../../kernel/endpoint';
import { asNumber, errorMessage, isObject, parseJson, type JsonObject } from '../../kernel/json';
import { maskDeep, masker, type Mask } from '../../kernel/masking/mask';
import type { DirectLine } from '../../kernel/model';
import type { ModelCall } from '../../kernel/script/model-routes';
import type { Notice } from '../../kernel/step';
import { providerOf } from '../providers';
import { readErrorBody } from '../read-body';
import { reportsError, serverReason } from '../server-error';
import { Unread } from '../unread';
import type { ConnectionApi, EmbeddingRequest, Embeddings, Outgoing, ScriptApi } from './api';
import { geminiApi } from './gemini';
import { ollamaApi } from './ollama';
import { openAiApi } from './openai';
import { explainRefusal, noEmbeddings, type Refusal } from './refusals';

type Outcome<T> = { value: T } | { refusal: Refusal };
type Post = (outgoing: Outgoing) => Promise<Outcome<JsonObject>>;

/** Their 404 has no CORS headers to count on, and would pass for a server that is down. */
const WITHOUT_EMBEDDINGS = ['anthropic', 'deepseek'];

const refused = (status: number, message: string): Outcome<never> => ({ refusal: { status, message } });

function scriptApiOf({ url, body }: ModelCall): ScriptApi {
  const { pathname } = new URL(url);
  if (/(embedContent|batchEmbedContents)\/*$/.test(pathname)) return geminiApi;
  return /\/api\/embed\/*$/.test(pathname) || !('input' in body) ? ollamaApi : openAiApi;
}

function connectionApiOf({ baseUrl, api }: Endpoint): ConnectionApi | undefined {
  if (api === 'anthropic' || WITHOUT_EMBEDDINGS.includes(providerOf(baseUrl)?.id ?? '')) return undefined;
  return api === 'gemini' ? geminiApi : openAiApi;
}

/** All that it gives is masked. A reason is masked before it is cut short, which could leave half a key. */
function poster({ endpoint, post }: DirectLine, model: string, mask: Mask, signal: AbortSignal): Post {
  const { host } = new URL(endpoint.baseUrl);
  return async ({ route, body }) => {
    const response = await post(routeUrl(endpoint.baseUrl, route), JSON.stringify(body), { signal });
    if (!(response instanceof Response))
      return refused(400, `Toolglass did not send this request: check the connection (${response.code}).`);
    const text = await readErrorBody(response);
    const { value } = parseJson(text);
    if (response.ok && isObject(value) && !reportsError(value)) return { value: maskDeep(value, mask) };

    const masked = mask(text);
    const error = {
      status: response.status >= 400 ? response.status : 400,
      message: mask(serverReason(masked)),
    };
    if (response.ok && !isObject(value)) return { refusal: noEmbeddings(host, error.message) };
    const received = { body: masked, retryAfter: response.headers.get('retry-after') };
    return { refusal: explainRefusal(error, host, model) ?? { ...error, received } };
  };
}

async function translate(
  request: EmbeddingRequest,
  api: ConnectionApi,
  post: Post,
): Promise<Outcome<Embeddings>> {
  if (request.inputs.some((input) => typeof input !== 'string'))
    return refused(
      400,
      'Toolglass can pass only text to this connection’s embeddings, and no token ids or images. In LangChain’s OpenAIEmbeddings, set check_embedding_ctx_length=False.',
    );
  const all: Embeddings = { vectors: [] };
  for (let start = 0; start < request.inputs.length; start += api.batchSize) {
    const inputs = request.inputs.slice(start, start + api.batchSize);
    const outcome = await post(api.encode({ ...request, inputs }));
    if ('refusal' in outcome) return outcome;
    const { vectors, tokens } = api.read(outcome.value);
    const whole = vectors.filter(
      (vector) => vector.length && vector.every((value) => asNumber(value) !== undefined),
    );
    if (whole.length !== inputs.length || vectors.length !== inputs.length)
      return refused(
        400,
        `The connection in Toolglass gave ${whole.length} embeddings for ${inputs.length} texts.`,
      );
    all.vectors.push(...vectors);
    if (tokens !== undefined) all.tokens = (all.tokens ?? 0) + tokens;
  }
  return { value: all };
}

async function embed(
  call: ModelCall,
  line: DirectLine | undefined,
  { mask, signal, notices }: { mask: Mask; signal: AbortSignal; notices: Notice[] },
): Promise<Outcome<JsonObject>> {
  if (!line?.endpoint.baseUrl) return { refusal: noEmbeddings() };
  const { endpoint } = line;
  const connectionApi = connectionApiOf(endpoint);
  if (!connectionApi) return { refusal: noEmbeddings(new URL(endpoint.baseUrl).host) };

  const scriptApi = scriptApiOf(call);
  const unread = new Unread();
  const request = scriptApi.decode(call, unread);
  const model = endpoint.embeddingModel || request.model;
  // Gemini's model is part of the path, which must not lead the key anywhere else.
  if (connectionApi === geminiApi && !/^(models\/)?\w[\w.-]*$/.test(model))
    return refused(
      400,
      `"${model}" is not the name of a Gemini model. Name one under Advanced, Embedding model, in the connection.`,
    );
  const post = poster(line, model, mask, signal);

  if (scriptApi === connectionApi) {
    const outcome = await post(connectionApi.relay(call, model));
    return 'refusal' in outcome
      ? outcome
      : { value: connectionApi.relayReply?.(outcome.value, call) ?? outcome.value };
  }
  if (unread.found.size)
    notices.push({
      notice: 'embedding-option-lost',
      subject: [...unread.found.keys()].join(', '),
      detail: '',
    });
  const outcome = await translate({ ...request, model }, connectionApi, post);
  if ('value' in outcome) return { value: scriptApi.write(outcome.value, call, model) };
  const { received } = outcome.refusal;
  return {
    refusal: {
      ...outcome.refusal,
      received: received && { ...received, body: scriptApi.writeError(outcome.refusal) },
    },
  };
}

/** Never rejects: any trouble is an error in the shape of the script's API. */
export async function answerEmbeddings(
  call: ModelCall,
  line: DirectLine | undefined,
  signal: AbortSignal,
): Promise<{ response: Response; notices: Notice[] }> {
  const mask = masker(line?.secrets ?? [], { withFragments: true });
  const notices: Notice[] = [];
  const outcome = await embed(call, line, { mask, signal, notices }).catch((error: unknown) =>
    signal.aborted
      ? refused(499, 'The run was stopped.')
      : refused(502, `Toolglass could not reach the connection for embeddings: ${mask(errorMessage(error))}`),
  );
  if ('value' in outcome) return { response: Response.json(outcome.value), notices };

  const { status, notice, received } = outcome.refusal;
  const headers = new Headers({ 'content-type': 'application/json' });
  if (received?.retryAfter) headers.set('retry-after', mask(received.retryAfter));
  const body = received?.body ?? scriptApiOf(call).writeError(outcome.refusal);
  return {
    response: new Response(body, { status, headers }),
    notices: notice ? [...notices, notice] : notices,
  };
}
