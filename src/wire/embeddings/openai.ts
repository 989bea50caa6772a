import { asList, asNumber, asObject, asText, compact, omit, type JsonObject } from '../../kernel/json';
import { writeError } from '../openai/error';
import type { ConnectionApi } from './api';

/** Little-endian 32-bit floats. */
function inBase64(vector: unknown[]): string {
  const { buffer } = Float32Array.from(vector, (value) => asNumber(value) ?? NaN);
  return btoa(Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(''));
}

const indexOf = (entry: JsonObject): number => asNumber(entry.index) ?? 0;

const asAsked = (vector: unknown, { encoding_format }: JsonObject): unknown =>
  encoding_format === 'base64' && Array.isArray(vector) ? inBase64(vector) : vector;

export const openAiApi: ConnectionApi = {
  decode({ body }, unread) {
    const { model, input, dimensions, ...rest } = omit(body, ['encoding_format']);
    unread.fields('', rest);
    return {
      model: asText(model),
      inputs: [input].flat(),
      dimensions: unread.number('dimensions', dimensions),
    };
  },
  write: ({ vectors, tokens = 0 }, { body }, model) => ({
    object: 'list',
    data: vectors.map((vector, index) => ({ object: 'embedding', index, embedding: asAsked(vector, body) })),
    model,
    usage: { prompt_tokens: tokens, total_tokens: tokens },
  }),
  writeError,
  relay: ({ body }, model) => ({ route: '/embeddings', body: { ...body, model } }),
  // Many servers ignore `encoding_format`, and the JavaScript SDK reads whatever comes as base64.
  relayReply(document, { body }) {
    if (!Array.isArray(document.data)) return document;
    const data = document.data
      .map(asObject)
      .map((entry) => ({ ...entry, embedding: asAsked(entry.embedding, body) }));
    return { ...document, data };
  },
  batchSize: 2048,
  encode: ({ model, inputs, dimensions }) => ({
    route: '/embeddings',
    body: compact({ model, input: inputs, dimensions }),
  }),
  read: ({ data, usage }) => ({
    vectors: asList(data)
      .map(asObject)
      .toSorted((a, b) => indexOf(a) - indexOf(b))
      .map(({ embedding }) => asList(embedding)),
    tokens: asNumber(asObject(usage).prompt_tokens ?? asObject(usage).total_tokens),
  }),
};
