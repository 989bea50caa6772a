// /api/embed takes `input`. The older /api/embeddings takes one `prompt`.
import { asText, compact, omit } from '../../kernel/json';
import { LOADING_OPTIONS } from '../ollama/options';
import { writeError } from '../ollama/write';
import type { ScriptApi } from './api';

export const ollamaApi: ScriptApi = {
  decode({ body }, unread) {
    const { model, input, prompt, dimensions, options, ...rest } = omit(body, ['keep_alive']);
    unread.fields('', rest);
    unread.fields('options', omit(unread.object('options', options), LOADING_OPTIONS));
    return {
      model: asText(model),
      inputs: [input ?? prompt].flat(),
      dimensions: unread.number('dimensions', dimensions),
    };
  },
  write: ({ vectors, tokens }, { body }, model) =>
    'input' in body
      ? compact({ model, embeddings: vectors, prompt_eval_count: tokens })
      : { embedding: vectors[0] },
  writeError,
};
