// The page's own engine, in Node.
import { openAsBlob } from 'node:fs';
import { availableParallelism } from 'node:os';
import * as runtime from 'onnxruntime-web';
import { readGgufHeader } from '../../src/features/local-model/gguf-header';
import { loadGranite } from '../../src/features/local-model/granite';
import { GRANITE } from '../../src/node/model/granite.js';

/** Where `npm run test:model` puts the model. It is apart from `dist`, which other tests expect to have none. */
export const MODEL_SITE = '.cache/model-site';
export const MODEL_FILE = `${MODEL_SITE}/models/${GRANITE.published.file.name}`;

export async function loadEngine(path = MODEL_FILE, threads = availableParallelism()) {
  runtime.env.wasm.numThreads = threads;
  const file = await openAsBlob(path);
  const engine = await loadGranite(file, await readGgufHeader(file), async () => runtime);
  if (!engine) throw new Error(`${path} is not a Granite model at Q8_0`);
  return engine;
}
