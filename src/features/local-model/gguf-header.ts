import { gguf, type GGUFTensorInfo } from '@huggingface/gguf';

export interface GgufHeader {
  metadata: Record<string, unknown>;
  tensors: Map<string, GGUFTensorInfo>;
  /** Where in the file the tensors' offsets count from. */
  dataStart: number;
}

/** Rejects if the file is damaged. */
export async function readGgufHeader(file: Blob): Promise<GgufHeader> {
  // The library reads ranges of an address. This one is never asked.
  const { metadata, tensorInfos, tensorDataOffset } = await gguf('http://model.invalid', {
    async fetch(_url, init) {
      const [first = 0, last = 0] = new Headers(init?.headers).get('Range')?.match(/\d+/g)?.map(Number) ?? [];
      const headers = { 'Content-Range': `bytes ${first}-${last}/${file.size}` };
      return new Response(file.slice(first, last + 1), { headers });
    },
  });
  const tensors = new Map(tensorInfos.map((tensor) => [tensor.name, tensor]));
  return { metadata: { ...metadata }, tensors, dataStart: Number(tensorDataOffset) };
}
