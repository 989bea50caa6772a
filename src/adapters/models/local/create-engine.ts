import worker from '@wllama/wllama-compat/wasm/wllama.js?url';
import wasm from '@wllama/wllama-compat/wasm/wllama.wasm?url';
import { LocalEngine } from './engine';

/** Safari needs another build, which wllama would otherwise take from a CDN. */
export const createEngine = (): LocalEngine => new LocalEngine({ worker, wasm });
