export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

// Servers and pasted text put anything anywhere. These read one field without trusting its type.
export const asObject = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const asText = (value: unknown): string => (typeof value === 'string' ? value : '');
export const asNumber = (value: unknown): number | undefined =>
  typeof value === 'number' ? value : undefined;

/** `value` is undefined exactly when the text is not JSON; `error` then holds the parser's words. */
export function parseJson(text: string): { value?: unknown; error?: string } {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    return { error: errorMessage(error) };
  }
}

export const prettyJson = (value: unknown): string => JSON.stringify(value, null, 2);

export const errorMessage = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** Drops undefined fields, so that an object equals what it becomes after saving. */
export const compact = <T extends object>(object: T): T =>
  Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;
