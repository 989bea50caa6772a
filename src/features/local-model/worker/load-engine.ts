import onnxWasmUrl from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url';
import type { Engine } from '../engine-api';
import { assertGguf } from '../gguf';
import { readGgufHeader } from '../gguf-header';
import { loadGranite, needsLlamaCpp, type OnnxRuntime } from '../granite';
import { threadCount } from './hardware';
import { LlamaCppEngine } from './llama-cpp';
import { compilingWasm } from './wasm-support';

async function onnxRuntime(): Promise<OnnxRuntime> {
  // A chunk of its own, since each of its threads runs the file that it is in.
  const runtime = await import('onnxruntime-web/wasm');
  runtime.env.wasm.wasmBinary = await compilingWasm(onnxWasmUrl);
  runtime.env.wasm.numThreads = crossOriginIsolated ? threadCount(navigator.hardwareConcurrency) : 1;
  return runtime;
}

/** Granite runs on the faster engine. All other models, and what that engine cannot do, go to llama.cpp. */
export async function loadEngine(file: Blob): Promise<Engine> {
  await assertGguf(file);
  // llama.cpp may know a newer kind of file, and otherwise says best what is wrong with it.
  const header = await readGgufHeader(file).catch(() => undefined);
  const granite = header && (await loadGranite(file, header, onnxRuntime));
  if (!granite) return LlamaCppEngine.load(file, header?.metadata ?? {});
  let llamaCpp: Engine | undefined;
  return {
    ...granite,
    async complete(body, onChunk, signal) {
      const engine = needsLlamaCpp(body) ? (llamaCpp ??= await LlamaCppEngine.load(file, {})) : granite;
      return engine.complete(body, onChunk, signal);
    },
  };
}
