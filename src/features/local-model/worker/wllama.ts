import { CacheManager, Wllama } from '@wllama/wllama';
import compatWorkerUrl from '@wllama/wllama-compat/wasm/wllama.js?url';
import compatWasmUrl from '@wllama/wllama-compat/wasm/wllama.wasm?url';
import wasmUrl from '@wllama/wllama/esm/wasm/wllama.wasm?url';
import { hasMemory64 } from './wasm-support';

/** The build that Safari needs, on our own site. Left alone, wllama fetches it from a CDN. */
const COMPAT_BUILD = { worker: compatWorkerUrl, wasm: compatWasmUrl };

const ignore = (): void => undefined;

export function createWllama(onError: (entry: unknown) => void): Wllama {
  const wllama = new Wllama(
    { default: wasmUrl },
    {
      // Never used, but the default one throws where OPFS is missing, as on plain http.
      cacheManager: Object.create(CacheManager.prototype) as CacheManager,
      logger: { debug: ignore, log: ignore, warn: ignore, error: onError },
    },
  );
  wllama.setCompat(COMPAT_BUILD, hasMemory64() ? 'safari' : 'firefox_safari');
  return wllama;
}

/** Which of the two builds this browser would load. */
export const wllamaWasmUrl = (): string => createWllama(ignore).getWorkerResources().wasmPath;
