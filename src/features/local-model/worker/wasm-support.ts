import { errorMessage } from '../../../kernel/json';
import { LocalModelError } from '../errors';

export function hasMemory64(): boolean {
  // A module whose only content is a 64-bit memory.
  return WebAssembly.validate(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 5, 3, 1, 4, 1]));
}

/** An engine's bytes, once they are known to compile. wllama would wait for ever on a missing or broken file. */
export async function compilingWasm(url: string): Promise<ArrayBuffer> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const bytes = await response.arrayBuffer();
    await WebAssembly.compile(bytes);
    return bytes;
  } catch (error) {
    throw new LocalModelError('engine-unavailable', `${url}: ${errorMessage(error)}`);
  }
}
