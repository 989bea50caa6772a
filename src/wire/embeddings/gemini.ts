// :embedContent takes one request, and :batchEmbedContents a list of them.
import { asList, asObject, compact, omit, type JsonObject } from '../../kernel/json';
import { fieldsOf } from '../gemini/fields';
import { modelIn, modelName } from '../gemini/url';
import { writeError } from '../gemini/write';
import type { ConnectionApi } from './api';

const isBatch = (body: JsonObject): boolean => 'requests' in body;
const requestsIn = (body: JsonObject): unknown[] => (isBatch(body) ? [body.requests].flat() : [body]);

/** The content itself, where it is more than text. */
function textOf(content: unknown): unknown {
  const texts = [asObject(content).parts].flat().map((part) => asObject(part).text);
  return texts.every((text) => typeof text === 'string') ? texts.join('\n') : content;
}

export const geminiApi: ConnectionApi = {
  decode({ url, body }, unread) {
    const requests = requestsIn(body).map(fieldsOf);
    const dimensions = unread.number('outputDimensionality', requests[0]?.outputDimensionality);
    for (const request of requests)
      unread.fields('', omit(request, ['model', 'content']), { outputDimensionality: dimensions });
    return { model: modelIn(url), inputs: requests.map(({ content }) => textOf(content)), dimensions };
  },
  write: ({ vectors }, { body }) =>
    isBatch(body)
      ? { embeddings: vectors.map((values) => ({ values })) }
      : { embedding: { values: vectors[0] } },
  writeError,
  relay({ body }, id) {
    const model = modelName(id);
    if (!isBatch(body))
      return { route: `/${model}:embedContent`, body: 'model' in body ? { ...body, model } : body };
    const requests = requestsIn(body).map((request) => ({ ...asObject(request), model }));
    return { route: `/${model}:batchEmbedContents`, body: { ...body, requests } };
  },
  batchSize: 100,
  encode({ model: id, inputs, dimensions }) {
    const model = modelName(id);
    const requests = inputs.map((text) =>
      compact({ model, content: { parts: [{ text }] }, outputDimensionality: dimensions }),
    );
    return { route: `/${model}:batchEmbedContents`, body: { requests } };
  },
  read: ({ embeddings }) => ({ vectors: asList(embeddings).map((entry) => asList(asObject(entry).values)) }),
};
