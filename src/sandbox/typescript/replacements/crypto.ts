// All that deepagents asks of `node:crypto`: the SHA-256 of some bytes, in hex.
import { sha256 } from '@langchain/core/utils/hash';

export const createHash = (): object => ({
  update: (bytes: Uint8Array) => ({ digest: (): string => sha256(bytes as never) }),
});
