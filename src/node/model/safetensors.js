import { closeSync, openSync, readSync } from 'node:fs';

/** Reads the bfloat16 tensors of a safetensors file, some rows at a time. */
export class Safetensors {
  #file;
  #dataStart;
  /** @type {Record<string, { shape: number[], data_offsets: [number, number] }>} */
  #entries;

  /** @param {string} path */
  constructor(path) {
    this.#file = openSync(path, 'r');
    const headerBytes = Number(this.#read(0, 8).readBigUInt64LE());
    this.#entries = JSON.parse(this.#read(8, headerBytes).toString());
    this.#dataStart = 8 + headerBytes;
  }

  /** @param {string} name */
  shapeOf(name) {
    return this.#entry(name).shape;
  }

  /**
   * @param {string} name
   * @param {number} first
   * @param {number} count
   */
  rows(name, first, count) {
    const { shape, data_offsets } = this.#entry(name);
    const rowBytes = 2 * (shape[1] ?? 1);
    const bytes = this.#read(this.#dataStart + data_offsets[0] + first * rowBytes, count * rowBytes);
    const halves = new Uint16Array(bytes.buffer);
    const bits = new Uint32Array(halves.length);
    // A bfloat16 is the upper half of a float32.
    for (let index = 0; index < bits.length; index++) bits[index] = (halves[index] ?? 0) << 16;
    return new Float32Array(bits.buffer);
  }

  close() {
    closeSync(this.#file);
  }

  /** @param {string} name */
  #entry(name) {
    const entry = this.#entries[name];
    if (!entry) throw new Error(`the weights have no tensor named ${name}.`);
    return entry;
  }

  /**
   * @param {number} position
   * @param {number} length
   */
  #read(position, length) {
    const bytes = Buffer.alloc(length);
    readSync(this.#file, bytes, 0, length, position);
    return bytes;
  }
}
