import type { JsonObject } from '../../kernel/json';
import type { Unread } from '../unread';
import type { HttpRequest, ServedError } from '../wire-format';

/** What to embed, in no particular API. */
export interface EmbeddingRequest {
  model: string;
  /** Texts, unless the script sent something else, such as token ids or an image. */
  inputs: unknown[];
  dimensions?: number;
}

export interface Embeddings {
  /** Numbers, with the digits that the server wrote. */
  vectors: unknown[][];
  tokens?: number;
}

/** An API for embeddings as a script speaks it. */
export interface ScriptApi {
  decode: (call: HttpRequest, unread: Unread) => EmbeddingRequest;
  write: (embeddings: Embeddings, call: HttpRequest, model: string) => JsonObject;
  writeError: (error: ServedError) => string;
}

export interface Outgoing {
  /** What follows the base URL. */
  route: string;
  body: JsonObject;
}

/** One that a connection can speak too. */
export interface ConnectionApi extends ScriptApi {
  /** The script's own request, for another model. */
  relay: (call: HttpRequest, model: string) => Outgoing;
  /** A reply to that, as the script's SDK can read it. */
  relayReply?: (document: JsonObject, call: HttpRequest) => JsonObject;
  /** How many texts one request may hold. */
  batchSize: number;
  encode: (request: EmbeddingRequest) => Outgoing;
  read: (document: JsonObject) => Embeddings;
}
