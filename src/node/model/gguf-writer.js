// Writes version 3 of GGUF. The installed command has no packages but its server, so this is not @huggingface/gguf.
import { q8Bytes, quantize } from './q8.js';

/**
 * @typedef {object} Tensor
 * @property {string} name
 * @property {number[]} shape The rows, then the columns if it has any.
 * @property {() => Iterable<Float32Array>} values In pieces of whole rows.
 */

const ALIGNMENT = 32;
const VALUE_TYPES = { uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 };
const TENSOR_TYPES = { f32: 0, q8: 8 };

/** @param {number} value */
const u32 = (value) => Buffer.from(Uint32Array.of(value).buffer);
/** @param {number} value */
const u64 = (value) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
/** @param {string} value */
const text = (value) => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);
/** @param {number} bytes */
const padding = (bytes) => Buffer.alloc((ALIGNMENT - (bytes % ALIGNMENT)) % ALIGNMENT);
/** @type {(type: number, items: Buffer[]) => Buffer} */
const array = (type, items) =>
  Buffer.concat([u32(VALUE_TYPES.array), u32(type), u64(items.length), ...items]);

/** Each gives a value of the metadata, with its type before it. */
export const typed = {
  /** @param {number} value */
  uint32: (value) => Buffer.concat([u32(VALUE_TYPES.uint32), u32(value)]),
  /** @param {number} value */
  float32: (value) => Buffer.concat([u32(VALUE_TYPES.float32), Buffer.from(Float32Array.of(value).buffer)]),
  /** @param {boolean} value */
  bool: (value) => Buffer.concat([u32(VALUE_TYPES.bool), Buffer.of(Number(value))]),
  /** @param {string} value */
  string: (value) => Buffer.concat([u32(VALUE_TYPES.string), text(value)]),
  /** @param {string[]} values */
  strings: (values) => array(VALUE_TYPES.string, values.map(text)),
  /** @param {number[]} values */
  int32s: (values) => array(VALUE_TYPES.int32, values.map(u32)),
};

/** @param {Tensor} tensor */
const isMatrix = ({ shape }) => shape.length > 1;

/** @param {Tensor} tensor */
function bytesOf(tensor) {
  const count = tensor.shape.reduce((product, size) => product * size);
  return isMatrix(tensor) ? q8Bytes(count) : count * Float32Array.BYTES_PER_ELEMENT;
}

/**
 * The file in pieces, with its matrices in Q8_0 and its vectors in single precision.
 * @param {Record<string, Buffer>} metadata
 * @param {Tensor[]} tensors
 * @returns {Generator<Uint8Array>}
 */
export function* ggufPieces(metadata, tensors) {
  const entries = Object.entries(metadata);
  const parts = [Buffer.from('GGUF'), u32(3), u64(tensors.length), u64(entries.length)];
  let offset = 0;
  const places = tensors.flatMap((tensor) => {
    const { name, shape } = tensor;
    const type = isMatrix(tensor) ? TENSOR_TYPES.q8 : TENSOR_TYPES.f32;
    const place = [text(name), u32(shape.length), ...shape.toReversed().map(u64), u32(type), u64(offset)];
    offset += bytesOf(tensor) + padding(bytesOf(tensor)).length;
    return place;
  });
  const header = Buffer.concat([
    ...parts,
    ...entries.flatMap(([key, value]) => [text(key), value]),
    ...places,
  ]);
  yield Buffer.concat([header, padding(header.length)]);

  for (const tensor of tensors) {
    for (const values of tensor.values()) {
      yield isMatrix(tensor)
        ? quantize(values)
        : new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    }
    yield padding(bytesOf(tensor));
  }
}
