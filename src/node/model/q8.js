// Q8_0 keeps each run of 32 numbers as one half-precision scale and 32 signed bytes.
const BLOCK = 32;
const BLOCK_BYTES = 2 + BLOCK;

/** @param {number} count */
export const q8Bytes = (count) => (count / BLOCK) * BLOCK_BYTES;

/**
 * The bits of the nearest half-precision number, with ties to even. Node 20 has no Float16Array.
 * @param {number} value From 0 to 65504.
 */
export function halfBits(value) {
  const exponent = Math.max(-14, Math.floor(Math.log2(value)));
  const steps = value / 2 ** (exponent - 10);
  const nearest = Math.round(steps);
  const isOddTie = nearest - steps === 0.5 && nearest % 2 === 1;
  return (exponent + 14) * 1024 + nearest - Number(isOddTie);
}

/**
 * Rounds to single precision wherever llama.cpp does, so that the bytes are the same as its own.
 * @param {Float32Array} values
 */
export function quantize(values) {
  const out = new DataView(new ArrayBuffer(q8Bytes(values.length)));
  for (let first = 0, at = 0; first < values.length; first += BLOCK, at += BLOCK_BYTES) {
    let largest = 0;
    for (let index = 0; index < BLOCK; index++)
      largest = Math.max(largest, Math.abs(values[first + index] ?? 0));
    const scale = Math.fround(largest / 127);
    const inverse = scale && Math.fround(1 / scale);
    out.setUint16(at, halfBits(scale), true);
    for (let index = 0; index < BLOCK; index++) {
      const scaled = Math.fround((values[first + index] ?? 0) * inverse);
      out.setInt8(at + 2 + index, Math.sign(scaled) * Math.floor(Math.abs(scaled) + 0.5));
    }
  }
  return new Uint8Array(out.buffer);
}
