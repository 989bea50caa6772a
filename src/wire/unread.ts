import { dequal } from 'dequal/lite';
import { asNumber, isObject, type JsonObject } from '../kernel/json';

/** Reads a body's values, and keeps those that a request has no room for, by their place in the body. */
export class Unread {
  readonly found = new Map<string, unknown>();

  /** SDKs write a null, an empty text or an empty list for what is not there. An empty object may turn something on. */
  add(path: string, value: unknown): undefined {
    if (![undefined, null, ''].some((blank) => blank === value) && !dequal(value, []))
      this.found.set(path, value);
  }

  /** A field that has its value in `defaults` asks for nothing. */
  fields(path: string, fields: JsonObject, defaults: JsonObject = {}): void {
    for (const [name, value] of Object.entries(fields))
      this.expect(path ? `${path}.${name}` : name, value, defaults[name]);
  }

  object(path: string, value: unknown): JsonObject {
    return isObject(value) ? value : (this.add(path, value) ?? {});
  }

  /** For a field that is always sent with one value. */
  expect(path: string, value: unknown, usual: unknown): void {
    if (!dequal(asNumber(value) ?? value, usual)) this.add(path, value);
  }

  text(path: string, value: unknown): string | undefined {
    return typeof value === 'string' ? value : this.add(path, value);
  }

  number(path: string, value: unknown): number | undefined {
    return asNumber(value) ?? this.add(path, value);
  }

  flag(path: string, value: unknown): boolean | undefined {
    return typeof value === 'boolean' ? value : this.add(path, value);
  }

  /** `read` gives nothing for an item that it does not understand. */
  list<T>(path: string, value: unknown, read: (item: unknown, path: string) => T | undefined): T[] {
    if (!Array.isArray(value)) return this.add(path, value) ?? [];
    return value
      .map((item: unknown, index) => read(item, `${path}[${index}]`) ?? this.add(`${path}[${index}]`, item))
      .filter((item) => item !== undefined);
  }
}
