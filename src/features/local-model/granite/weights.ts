// Turns a file's Q8_0 matrices into the int8 ones that onnxruntime multiplies fastest.
//
// Those have one scale for a whole row, and so do the values that they multiply. A few of a model's values are
// hundreds of times the rest, and would leave the rest no digits. So both sides are first turned by the same
// Hadamard matrix, which spreads each value over its neighbours and leaves every product as it was.
import type { GgufHeader } from '../gguf-header';

/** How many neighbours a value is spread over. It must be a power of 4. */
export const ROTATION = 64;

/** Q8_0 stores a half-precision scale and then this many bytes. */
const BLOCK = 32;
const BLOCK_BYTES = 2 + BLOCK;

export interface Q8Matrix {
  rows: number;
  width: number;
  data: Int8Array;
}

export interface Int8Matrix {
  /** With a column for each row of the file's. */
  values: Int8Array;
  scales: Float32Array;
}

export class WeightFile {
  readonly #file: Blob;
  readonly #header: GgufHeader;

  constructor(file: Blob, header: GgufHeader) {
    this.#file = file;
    this.#header = header;
  }

  async vector(name: string): Promise<Float32Array> {
    return new Float32Array((await this.#read(name, Float32Array.BYTES_PER_ELEMENT)).buffer);
  }

  async matrix(name: string): Promise<Q8Matrix> {
    const { rows, width, buffer } = await this.#read(name, BLOCK_BYTES / BLOCK);
    return { rows, width, data: new Int8Array(buffer) };
  }

  async #read(
    name: string,
    valueBytes: number,
  ): Promise<{ rows: number; width: number; buffer: ArrayBuffer }> {
    const tensor = this.#header.tensors.get(`${name}.weight`);
    if (!tensor) throw new Error(`The file has no tensor ${name}`);
    const [width = 0, rows = 1] = tensor.shape.map(Number);
    const start = this.#header.dataStart + Number(tensor.offset);
    const end = start + rows * width * valueBytes;
    if (end > this.#file.size) throw new Error(`The file is cut short, in its tensor ${name}`);
    return { rows, width, buffer: await this.#file.slice(start, end).arrayBuffer() };
  }
}

/** The value of each 16 bits, as a half-precision number. */
const HALVES = Float32Array.from({ length: 2 ** 16 }, (_, bits) => {
  const [sign, exponent, fraction] = [bits >> 15, (bits >> 10) & 31, (bits & 1023) / 1024];
  return (-1) ** sign * (exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * 2 ** -14);
});

export function readRow({ width, data }: Q8Matrix, row: number, into: Float32Array): void {
  let at = (row * width * BLOCK_BYTES) / BLOCK;
  for (let column = 0; column < width;) {
    const scale = HALVES[((data[at++] ?? 0) & 255) | (((data[at++] ?? 0) & 255) << 8)] ?? 0;
    for (const end = column + BLOCK; column < end; column++) into[column] = (data[at++] ?? 0) * scale;
  }
}

/** Multiplies each run of `ROTATION` values by the Hadamard matrix, in place. Twice is `ROTATION` times the values. */
export function rotate(values: Float32Array): Float32Array {
  for (let gap = 1; gap < ROTATION; gap *= 4) {
    for (let start = 0; start < values.length; start += 4 * gap) {
      for (let at = start; at < start + gap; at++) {
        const a = values[at] ?? 0;
        const b = values[at + gap] ?? 0;
        const c = values[at + 2 * gap] ?? 0;
        const d = values[at + 3 * gap] ?? 0;
        values[at] = a + b + (c + d);
        values[at + gap] = a - b + (c - d);
        values[at + 2 * gap] = a + b - (c + d);
        values[at + 3 * gap] = a - b - (c - d);
      }
    }
  }
  return values;
}

/** Rows are moved into their columns this many at once, so that each write fills a line of the processor's cache. */
const TILE = 64;

/** Rounds `row` into every `TILE`th byte of `tile`, and gives its scale. */
function roundRow(row: Float32Array, tile: Int8Array): number {
  let largest = 0;
  for (let at = 0; at < row.length; at++) {
    const size = Math.abs(row[at] ?? 0);
    if (size > largest) largest = size;
  }
  const factor = 127 / (largest || 1);
  for (let at = 0; at < row.length; at++) tile[at * TILE] = (((row[at] ?? 0) * factor + 128.5) | 0) - 128;
  return 1 / factor / ROTATION;
}

export function toInt8(matrix: Q8Matrix): Int8Matrix {
  const { rows, width } = matrix;
  const values = new Int8Array(rows * width);
  const scales = new Float32Array(rows);
  const row = new Float32Array(width);
  const tile = new Int8Array(width * TILE);
  for (let first = 0; first < rows; first += TILE) {
    const count = Math.min(TILE, rows - first);
    for (let index = 0; index < count; index++) {
      readRow(matrix, first + index, row);
      scales[first + index] = roundRow(rotate(row), tile.subarray(index));
    }
    for (let at = 0; at < width; at++)
      values.set(tile.subarray(at * TILE, at * TILE + count), at * rows + first);
  }
  return { values, scales };
}
