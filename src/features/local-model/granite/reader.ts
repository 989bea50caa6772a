import { errorMessage } from '../../../kernel/json';
import { LocalModelError } from '../errors';
import type { Network } from './network';
import { TokenTree, type TokenNode } from './token-tree';

/** More at once is hardly faster, and a stop is noticed only between two passes. */
const PASS = 96;

/** Reads texts through the network, and never the same beginning twice while it is remembered. */
export class Reader {
  readonly context: number;
  readonly tree: TokenTree;
  readonly #network: Network;

  constructor(network: Network, context: number) {
    this.context = context;
    this.#network = network;
    // A full context, and room for other texts beside it.
    this.tree = new TokenTree(context * 1.25);
  }

  /**
   * Reads a prompt but for its last token, which is read with whatever is to follow it. `room` is how many tokens
   * must fit after it. `known` counts those that had been read before.
   */
  async readPrompt(
    ids: number[],
    room: number,
    signal: AbortSignal,
    onProgress?: (read: number) => void,
  ): Promise<{ last: TokenNode; known: number }> {
    if (ids.length + room > this.context)
      throw new LocalModelError('context-full', `${ids.length} / ${this.context} tokens`);
    const nodes = this.tree.path(ids);
    const last = nodes.pop();
    if (!last) throw new Error('The prompt is empty');
    const unread = nodes.filter(({ memory }) => !memory);
    const known = nodes.length - unread.length;
    const size = Math.ceil(unread.length / Math.ceil(unread.length / PASS));
    for (let start = 0; start < unread.length; start += size) {
      onProgress?.(known + start);
      await this.#pass(unread.slice(start, start + size), 0, signal);
    }
    return { last, known };
  }

  /** The log-probabilities of the token after each node. */
  predict(nodes: TokenNode[], signal: AbortSignal): Promise<Float32Array[]> {
    return this.#pass(nodes, nodes.length, signal);
  }

  async #pass(nodes: TokenNode[], wanted: number, signal: AbortSignal): Promise<Float32Array[]> {
    // A pass holds the thread, so a message to stop can only come in here.
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    return this.#network.read(nodes, wanted).catch((error: unknown) => {
      throw new LocalModelError('crashed', errorMessage(error));
    });
  }
}
