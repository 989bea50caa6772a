// Granite's layers, as onnxruntime's own operators.
import { OnnxGraph } from './onnx';
import type { Shape } from './shape';
import { rotate, ROTATION, toInt8, type Q8Matrix, type WeightFile } from './weights';

/** Rows of values, rounded to bytes, and the scale of each row. */
interface Rounded {
  bytes: string;
  scales: string;
}

/** The input that holds the keys or values of earlier tokens. Even parts are a layer's keys, odd ones its values. */
export const pastInput = (part: number): string => `past${part}`;

function hadamardMatrix(): Float32Array {
  const identity = Float32Array.from({ length: ROTATION ** 2 }, (_, at) => Number(at % (ROTATION + 1) === 0));
  return rotate(identity);
}

/**
 * Takes new tokens' `embeddings` and `positions`, the past, `padding` to follow them, a `mask` of what each may see, and the rows that are
 * `wanted`. Gives the new tokens' `memory`, and for each wanted row the `logprobs` of the token after it.
 */
class GraniteGraph extends OnnxGraph {
  readonly #shape: Shape;
  readonly #weights: WeightFile;
  readonly #hadamard = this.constant(hadamardMatrix(), [ROTATION, ROTATION]);
  readonly #zeroPoint = this.constant(Uint8Array.of(128), []);
  readonly #positions = this.input('positions', 'BigInt64Array', [1, 'new']);
  readonly #mask = this.input('mask', 'Float32Array', ['new', 'all']);
  readonly #padding: string;
  readonly #angles: string[];
  readonly #memory: string[] = [];

  constructor(shape: Shape, weights: WeightFile, context: number) {
    super();
    this.#shape = shape;
    this.#weights = weights;
    this.#padding = this.input('padding', 'Float32Array', ['padding', shape.keyHeads, shape.headWidth]);
    const pairs = shape.headWidth / 2;
    const angle = (at: number): number => Math.floor(at / pairs) * shape.ropeBase ** (-(at % pairs) / pairs);
    this.#angles = [Math.cos, Math.sin].map((wave) =>
      this.constant(
        Float32Array.from({ length: context * pairs }, (_, at) => wave(angle(at))),
        [context, pairs],
      ),
    );
  }

  async build(embeddings: Q8Matrix): Promise<void> {
    const { layers, width, residualScale, logitScale } = this.#shape;
    let stream = this.input('embeddings', 'Float32Array', ['new', width]);
    const add = (change: string): void =>
      void (stream = this.op('Add', [stream, this.op('Mul', [change, this.#number(residualScale)])]));
    for (let layer = 0; layer < layers; layer++) {
      add(await this.#attention(stream, `blk.${layer}.attn`));
      add(await this.#feedForward(stream, `blk.${layer}.ffn`));
    }
    this.output('memory', this.op('Concat', this.#memory, { axis: 1 }));

    const wanted = this.op('Gather', [stream, this.input('wanted', 'Int32Array', ['wanted'])]);
    const logits = this.#times(await this.#normed(wanted, 'output_norm'), embeddings);
    this.output('logprobs', this.op('LogSoftmax', [this.op('Div', [logits, this.#number(logitScale)])]));
  }

  async #attention(stream: string, name: string): Promise<string> {
    const { width, heads, keyHeads, headWidth, attentionScale } = this.#shape;
    const group = heads / keyHeads;
    const input = await this.#normed(stream, `${name}_norm`);
    const project = async (to: string): Promise<string> =>
      this.#times(input, await this.#weights.matrix(`${name}_${to}`));
    const queries = this.#positioned(await project('q'), heads);
    const keys = this.#remembered(this.#positioned(await project('k'), keyHeads));
    const values = this.#remembered(await project('v'));

    // The heads that share keys are multiplied as one, and the past is read in the order in which it is kept.
    const grouped = this.op('Transpose', [this.#reshape(queries, -1, heads, headWidth)], { perm: [1, 0, 2] });
    const scores = this.op(
      'com.microsoft.FusedMatMul',
      [this.#reshape(grouped, keyHeads, -1, headWidth), keys],
      {
        alpha: { float: attentionScale },
        transB: 1,
        transBatchB: 1,
      },
    );
    const masked = this.op('Add', [this.#reshape(scores, heads, -1, 0), this.#mask]);
    const shares = this.#reshape(this.op('Softmax', [masked]), keyHeads, -1, 0);
    const mixed = this.op('com.microsoft.FusedMatMul', [shares, values], { transBatchB: 1 });
    const byToken = this.op('Transpose', [this.#reshape(mixed, keyHeads * group, -1, headWidth)], {
      perm: [1, 0, 2],
    });
    const output = this.#rounded(this.#reshape(byToken, -1, width), width);
    return this.#times(output, await this.#weights.matrix(`${name}_output`));
  }

  async #feedForward(stream: string, name: string): Promise<string> {
    const input = await this.#normed(stream, `${name}_norm`);
    const gate = this.#times(input, await this.#weights.matrix(`${name}_gate`));
    const up = this.#times(input, await this.#weights.matrix(`${name}_up`));
    const inner = this.op('Mul', [this.op('Mul', [gate, this.op('Sigmoid', [gate])]), up]);
    return this.#times(
      this.#rounded(inner, this.#shape.innerWidth),
      await this.#weights.matrix(`${name}_down`),
    );
  }

  #positioned(rows: string, heads: number): string {
    const batch = this.#reshape(rows, 1, -1, heads * this.#shape.headWidth);
    return this.op('com.microsoft.RotaryEmbedding', [batch, this.#positions, ...this.#angles], {
      interleaved: 1,
    });
  }

  /** Adds new keys or values to the memory, and gives them after those of the past. */
  #remembered(rows: string): string {
    const { keyHeads, headWidth } = this.#shape;
    const past = this.input(pastInput(this.#memory.length), 'Float32Array', ['past', keyHeads, headWidth]);
    const fresh = this.#reshape(rows, -1, keyHeads, headWidth);
    this.#memory.push(fresh);
    return this.op('Concat', [past, fresh, this.#padding], { axis: 0 });
  }

  async #normed(rows: string, name: string): Promise<Rounded> {
    const { width, epsilon } = this.#shape;
    const gains = await this.#weights.vector(name);
    const normed = this.op('SimplifiedLayerNormalization', [rows, this.constant(gains)], {
      epsilon: { float: epsilon },
    });
    return this.#rounded(normed, width);
  }

  /** Each row has a scale of its own, so a token comes out the same whichever others are read with it. */
  #rounded(rows: string, width: number): Rounded {
    const blocks = this.op('MatMul', [this.#reshape(rows, -1, ROTATION), this.#hadamard]);
    const turned = this.#reshape(blocks, -1, width);
    const largest = this.op('ReduceMax', [this.op('Abs', [turned]), this.integers(1)]);
    const scales = this.op('Mul', [this.op('Max', [largest, this.#number(1e-20)]), this.#number(1 / 127)]);
    const bytes = this.op('QuantizeLinear', [
      this.op('Div', [turned, scales]),
      this.#number(1),
      this.#zeroPoint,
    ]);
    return { bytes, scales };
  }

  #times({ bytes, scales }: Rounded, matrix: Q8Matrix): string {
    const columns = toInt8(matrix);
    const product = this.op('com.microsoft.MatMulIntegerToFloat', [
      bytes,
      this.constant(columns.values, [matrix.width, matrix.rows]),
      this.#number(1),
      this.constant(columns.scales),
      this.#zeroPoint,
    ]);
    return this.op('Mul', [product, scales]);
  }

  #number(value: number): string {
    return this.constant(Float32Array.of(value), []);
  }

  /** -1 is whatever is left, and 0 keeps that dimension. */
  #reshape(value: string, ...dimensions: number[]): string {
    return this.op('Reshape', [value, this.integers(...dimensions)]);
  }
}

export async function graniteGraph(
  shape: Shape,
  weights: WeightFile,
  embeddings: Q8Matrix,
  context: number,
): Promise<OnnxGraph> {
  const graph = new GraniteGraph(shape, weights, context);
  await graph.build(embeddings);
  return graph;
}
