// Writes an ONNX graph. The field numbers are those of onnx.proto.
import { PbfWriter } from 'pbf';

export type Values = Float32Array | Uint8Array | Int8Array | Int32Array | BigInt64Array;
/** A whole number, a list of them, or a fraction. */
export type Attribute = number | number[] | { float: number };
/** A name stands for a size that differs from run to run. */
export type Dimensions = (number | string)[];

const TYPES = { Float32Array: 1, Uint8Array: 2, Int8Array: 3, Int32Array: 6, BigInt64Array: 7 } as const;
export type TypeName = keyof typeof TYPES;

type Write = (out: PbfWriter) => void;
const message = (out: PbfWriter, field: number, write: Write): void =>
  out.writeMessage(field, (_, inner) => write(inner), undefined);

const bytesOf = ({ buffer, byteOffset, byteLength }: Values): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

/** Larger constants stay outside the graph's own bytes, which the engine copies twice. */
const MAX_INLINE_BYTES = 1024;

function writeAttribute(out: PbfWriter, name: string, value: Attribute): void {
  const [FLOAT, INT, INTS] = [1, 2, 7];
  out.writeStringField(1, name);
  if (typeof value === 'number') out.writeVarintField(3, value);
  else if (Array.isArray(value)) out.writePackedVarint(8, value);
  else out.writeFloatField(2, value.float);
  out.writeVarintField(20, typeof value === 'number' ? INT : Array.isArray(value) ? INTS : FLOAT);
}

function writeType(out: PbfWriter, type: TypeName, dimensions: Dimensions): void {
  out.writeVarintField(1, TYPES[type]);
  message(out, 2, (shape) => {
    for (const size of dimensions) {
      message(shape, 1, (dimension) =>
        typeof size === 'number' ? dimension.writeVarintField(1, size) : dimension.writeStringField(2, size),
      );
    }
  });
}

/** Each method gives the name of the value that it adds. */
export class OnnxGraph {
  readonly externalData: { path: string; data: Uint8Array }[] = [];
  readonly #fields: [field: number, write: Write][] = [];

  input(name: string, type: TypeName, dimensions: Dimensions): string {
    this.#fields.push([
      11,
      (out) => {
        out.writeStringField(1, name);
        message(out, 2, (kind) => message(kind, 1, (tensor) => writeType(tensor, type, dimensions)));
      },
    ]);
    return name;
  }

  output(name: string, value: string): void {
    this.#node('Identity', [value], [name], {});
    this.#fields.push([12, (out) => out.writeStringField(1, name)]);
  }

  constant(values: Values, dimensions = [values.length]): string {
    const name = this.#newName();
    const isExternal = values.byteLength > MAX_INLINE_BYTES;
    if (isExternal) this.externalData.push({ path: name, data: bytesOf(values) });
    this.#fields.push([
      5,
      (out) => {
        out.writePackedVarint(1, dimensions);
        out.writeVarintField(2, TYPES[values[Symbol.toStringTag]]);
        out.writeStringField(8, name);
        if (!isExternal) return out.writeBytesField(9, bytesOf(values));
        message(out, 13, (entry) => {
          entry.writeStringField(1, 'location');
          entry.writeStringField(2, name);
        });
        out.writeVarintField(14, 1);
      },
    ]);
    return name;
  }

  integers(...values: number[]): string {
    return this.constant(BigInt64Array.from(values, BigInt));
  }

  /** `type` may name its domain, as in `com.microsoft.FusedMatMul`. An input that is left out is "". */
  op(type: string, inputs: string[], attributes: Record<string, Attribute> = {}): string {
    const name = this.#newName();
    this.#node(type, inputs, [name], attributes);
    return name;
  }

  encode(): Uint8Array {
    const out = new PbfWriter();
    out.writeVarintField(1, 10);
    for (const [domain, version] of Object.entries({ '': 21, 'com.microsoft': 1 })) {
      message(out, 8, (opset) => {
        opset.writeStringField(1, domain);
        opset.writeVarintField(2, version);
      });
    }
    message(out, 7, (graph) => this.#fields.forEach(([field, write]) => message(graph, field, write)));
    return out.finish();
  }

  #newName(): string {
    return `value${this.#fields.length}`;
  }

  #node(type: string, inputs: string[], outputs: string[], attributes: Record<string, Attribute>): void {
    const dot = type.lastIndexOf('.');
    this.#fields.push([
      1,
      (out) => {
        for (const name of inputs) out.writeStringField(1, name);
        for (const name of outputs) out.writeStringField(2, name);
        out.writeStringField(4, type.slice(dot + 1));
        for (const [name, value] of Object.entries(attributes))
          message(out, 5, (attribute) => writeAttribute(attribute, name, value));
        out.writeStringField(7, type.slice(0, Math.max(0, dot)));
      },
    ]);
  }
}
