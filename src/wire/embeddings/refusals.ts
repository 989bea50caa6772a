// Why a request for embeddings got none. A script reads English, and the console the page's language.
import type { Notice } from '../../kernel/step';
import type { ServedError } from '../wire-format';

export interface Refusal extends ServedError {
  notice?: Notice;
  /** The connection's own error, where we have nothing to add to it. */
  received?: { body: string; retryAfter: string | null };
}

const NO_ROUTE = [404, 405, 501];
const NO_EMBEDDINGS = /(not|n't) support.{0,20}embedding|embeddings?.{0,30}(not |un)(supported|enabled)/i;
const UNKNOWN_MODEL =
  /model.{0,120}(not (be )?found|not exist|not supported|not support embed|not an embedding)|(unknown|invalid|no such|not a valid|unsupported) model|模型不存在/i;

const quoted = (reason: string): string => (reason ? ` The server said: ${reason}` : '');

/** With no host, the model is one inside the page. SDKs do not retry a 400. */
export const noEmbeddings = (host = '', reason = ''): Refusal => ({
  status: 400,
  message: `${host ? `The connection in Toolglass (${host}) has no embeddings` : 'Toolglass has no connection to give embeddings'}. Connect a server that has them, such as OpenAI, Qwen, Gemini or Ollama, at the top of the page.${quoted(reason)}`,
  notice: { notice: 'embeddings-absent', subject: host, detail: '' },
});

const unknownModel = (host: string, model: string, reason: string): Refusal => ({
  status: 400,
  message: `The connection in Toolglass (${host}) has no embedding model named "${model}". Name one that it has under Advanced, Embedding model, in the connection.${quoted(reason)}`,
  notice: { notice: 'embedding-model-unknown', subject: model, detail: host },
});

/** What a connection's error means, if it is that the model or the whole API is missing. */
export function explainRefusal(
  { status, message }: ServedError,
  host: string,
  model: string,
): Refusal | undefined {
  if (UNKNOWN_MODEL.test(message)) return unknownModel(host, model, message);
  return NO_ROUTE.includes(status) || NO_EMBEDDINGS.test(message) ? noEmbeddings(host, message) : undefined;
}
