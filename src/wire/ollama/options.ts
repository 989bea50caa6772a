// What /api/chat and /api/generate read alike.
import { compact, isObject, omit, type JsonObject } from '../../kernel/json';
import type { ModelRequest } from '../../kernel/model';
import type { Part } from '../../kernel/parts';
import type { Unread } from '../unread';

/** They say how to load a model on the user's machine, and ask nothing of its reply. */
export const LOADING_OPTIONS = [
  'numa',
  'num_ctx',
  'num_batch',
  'num_gpu',
  'main_gpu',
  'low_vram',
  'f16_kv',
  'use_mmap',
  'use_mlock',
  'num_thread',
];

/** Ollama's images are bare base64, so the type is read from the first bytes. */
const IMAGE_STARTS = Object.entries({ iVBORw0KGgo: 'png', '/9j/': 'jpeg', R0lGOD: 'gif', UklGR: 'webp' });

export const decodeImages = (path: string, images: unknown, unread: Unread): Part[] =>
  unread.list(path, images, (data): Part | undefined => {
    if (typeof data !== 'string') return undefined;
    const [, kind] = IMAGE_STARTS.find(([start]) => data.startsWith(start)) ?? [];
    return kind ? { type: 'image', url: `data:image/${kind};base64,${data}` } : undefined;
  });

function decodeOutput(format: unknown, unread: Unread): ModelRequest['output'] {
  if (format === 'json') return {};
  return isObject(format) ? { schema: format } : unread.add('format', format);
}

/** Reads all that is left of a body once its messages and tools are taken out. */
export function decodeOptions(fields: JsonObject, unread: Unread): Omit<ModelRequest, 'messages' | 'tools'> {
  const { options, format, think, stream, ...rest } = omit(fields, ['keep_alive']);
  unread.fields('', rest, { raw: false, logprobs: false });
  const { temperature, top_p, seed, num_predict, stop, ...others } = unread.object('options', options);
  unread.fields('options', omit(others, LOADING_OPTIONS), { presence_penalty: 0, frequency_penalty: 0 });
  const stops = unread.list('options.stop', stop, (text, at) => unread.text(at, text));
  const limit = unread.number('options.num_predict', num_predict) ?? 0;
  return compact({
    temperature: unread.number('options.temperature', temperature),
    topP: unread.number('options.top_p', top_p),
    seed: unread.number('options.seed', seed),
    // A negative limit is none.
    maxTokens: limit > 0 ? limit : undefined,
    stop: stops.length ? stops : undefined,
    output: decodeOutput(format, unread),
    // Other APIs share a level of effort, but no switch.
    reasoningEffort: unread.text('think', think),
    stream: unread.flag('stream', stream) ?? true,
  });
}
