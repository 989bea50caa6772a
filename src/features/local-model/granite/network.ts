import type * as Onnx from 'onnxruntime-web';
import { graniteGraph, pastInput } from './graph';
import type { Shape } from './shape';
import type { TokenNode } from './token-tree';
import { readRow, type Q8Matrix, type WeightFile } from './weights';

/** The browser and Node each have a build of their own. */
export type OnnxRuntime = Pick<typeof Onnx, 'InferenceSession' | 'Tensor'>;

export interface Network {
  /**
   * Reads `nodes` in one pass and gives their memory to those before any branch. The first follows a text that has been read, and each of
   * the others follows one before it. Resolves to the log-probabilities of the token after each of the last `wanted`.
   */
  read: (nodes: TokenNode[], wanted: number) => Promise<Float32Array[]>;
}

/** The keys and values of one text, laid out as the graph takes them. */
class Past {
  readonly #parts: Float32Array[];
  readonly #partWidth: number;
  readonly #nodes: TokenNode[] = [];

  constructor({ layers, keyHeads, headWidth }: Shape, context: number) {
    this.#partWidth = keyHeads * headWidth;
    this.#parts = Array.from({ length: 2 * layers }, () => new Float32Array(context * this.#partWidth));
  }

  /** Copies in only the tokens that differ from the text before. */
  upTo(last: TokenNode | undefined): Float32Array[] {
    const width = this.#partWidth;
    const length = (last?.position ?? -1) + 1;
    this.#nodes.length = length;
    for (let node = last; node && this.#nodes[node.position] !== node; node = node.parent) {
      const { memory, position } = node;
      if (!memory) throw new Error('A token was skipped');
      this.#parts.forEach((part, at) =>
        part.set(memory.subarray(at * width, (at + 1) * width), position * width),
      );
      this.#nodes[position] = node;
    }
    return this.#parts.map((part) => part.subarray(0, length * width));
  }
}

/**
 * Attention runs over a multiple of this many tokens. A remainder would be summed in another order, and rounding to
 * bytes lets so small a difference grow to several points of the odds. They would depend on what had been read before.
 */
const PAD_TO = 16;

/** Each node sees the past, itself, and those of `nodes` that lead to it. */
function maskOf(nodes: TokenNode[], past: number, all: number): Float32Array {
  const mask = new Float32Array(nodes.length * all);
  const lines = new Map<TokenNode, Float32Array>();
  for (const [row, node] of nodes.entries()) {
    const line = mask.subarray(row * all, (row + 1) * all).fill(-Infinity, past);
    const parent = node.parent && lines.get(node.parent);
    if (parent) line.set(parent);
    line[past + row] = 0;
    lines.set(node, line);
  }
  return mask;
}

function embed(nodes: TokenNode[], table: Q8Matrix, scale: number): Float32Array {
  const rows = new Float32Array(nodes.length * table.width);
  nodes.forEach(({ id }, row) => readRow(table, id, rows.subarray(row * table.width)));
  return rows.map((value) => value * scale);
}

function rowsOf(tensor: Onnx.Tensor | undefined): Float32Array[] {
  if (!(tensor?.data instanceof Float32Array)) throw new Error('The graph gave no output');
  const { data } = tensor;
  const [length = 0] = tensor.dims;
  const width = data.length / length;
  return Array.from({ length }, (_, row) => data.subarray(row * width, (row + 1) * width));
}

/** Apart from `loadNetwork`, whose closure would keep a second copy of the weights. */
async function startSession(
  { InferenceSession }: OnnxRuntime,
  ...parts: Parameters<typeof graniteGraph>
): Promise<Onnx.InferenceSession> {
  const graph = await graniteGraph(...parts);
  return InferenceSession.create(graph.encode(), {
    externalData: graph.externalData,
    graphOptimizationLevel: 'disabled',
  });
}

export async function loadNetwork(
  runtime: OnnxRuntime,
  shape: Shape,
  weights: WeightFile,
  context: number,
): Promise<Network> {
  const { Tensor } = runtime;
  const table = await weights.matrix('token_embd');
  const session = await startSession(runtime, shape, weights, table, context);
  const past = new Past(shape, context);
  return {
    async read(nodes, wanted) {
      const [count, start] = [nodes.length, nodes[0]?.position ?? 0];
      const padding = (PAD_TO - ((start + count) % PAD_TO)) % PAD_TO;
      const all = start + count + padding;
      const pastParts = past
        .upTo(nodes[0]?.parent)
        .map(
          (part, at) => [pastInput(at), new Tensor(part, [start, shape.keyHeads, shape.headWidth])] as const,
        );
      const { memory, logprobs } = await session.run({
        ...Object.fromEntries(pastParts),
        embeddings: new Tensor(embed(nodes, table, shape.embeddingScale), [count, shape.width]),
        positions: new Tensor(
          BigInt64Array.from(nodes, ({ position }) => BigInt(position)),
          [1, count],
        ),
        mask: new Tensor(maskOf(nodes, start, all), [count, all]),
        padding: new Tensor(new Float32Array(padding * shape.keyHeads * shape.headWidth), [
          padding,
          shape.keyHeads,
          shape.headWidth,
        ]),
        wanted: new Tensor(
          Int32Array.from({ length: wanted }, (_, row) => count - wanted + row),
          [wanted],
        ),
      });
      const rows = rowsOf(memory);
      for (const [index, node] of nodes.entries()) {
        // A side branch was summed in another order. The copy keeps one token from holding the whole pass.
        if (node.position === start + index) node.memory ??= rows[index]?.slice();
      }
      return rowsOf(logprobs);
    },
  };
}
