// Google's servers take every field in camelCase or snake_case, and one object for a list of one.
import { asObject, isObject, type JsonObject } from '../../kernel/json';
import type { Unread } from '../unread';

const camelCase = (name: string): string =>
  name.replace(/(?<=[a-z])_([a-z])/g, (_, letter: string) => letter.toUpperCase());

/** Only the object's own names change: beneath them may be the user's. */
export const fieldsOf = (value: unknown): JsonObject =>
  Object.fromEntries(Object.entries(asObject(value)).map(([name, field]) => [camelCase(name), field]));

export function readList<T>(
  path: string,
  value: unknown,
  unread: Unread,
  read: (fields: JsonObject, path: string) => T | undefined,
): T[] {
  const readItem = (item: unknown, at: string): T | undefined =>
    isObject(item) ? read(fieldsOf(item), at) : undefined;
  if (!isObject(value)) return unread.list(path, value, readItem);
  const only = readItem(value, path) ?? unread.add(path, value);
  return only === undefined ? [] : [only];
}
