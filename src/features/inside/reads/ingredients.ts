// What a Chat Completions body gives a template to write with.
import { asList, asObject, asText, isObject, parseJson, type JsonObject } from '../../../kernel/json';

/** Where a stretch of the prompt came from. */
export interface Origin {
  kind: 'template' | 'unknown' | 'system' | 'tool' | 'question' | 'reply' | 'result';
  /** Counts those of its kind, from 1. */
  number: number;
  /** The tool that is defined, or that gave the result. */
  tool?: string;
}

type Place = (string | number)[];

/** One value in the body. Marks can be put around a text, but not around JSON or an id, which templates check. */
export interface Ingredient {
  origin: Origin;
  place: Place;
  value: unknown;
  form: 'text' | 'schema' | 'arguments' | 'id';
  /** Set on a description: the parameter's name, or empty for the tool's own. */
  describes?: string;
}

const KINDS = new Map<unknown, Origin['kind']>([
  ['system', 'system'],
  ['developer', 'system'],
  ['user', 'question'],
  ['assistant', 'reply'],
  ['tool', 'result'],
  ['function', 'result'],
]);

const valueAt = (value: unknown, place: Place): unknown =>
  place.reduce((inner, key) => (typeof key === 'number' ? asList(inner)[key] : asObject(inner)[key]), value);

export function withValue(value: unknown, [key, ...rest]: Place, added: unknown): unknown {
  if (key === undefined) return added;
  const inner = withValue(valueAt(value, [key]), rest, added);
  return typeof key === 'number' ? asList(value).with(key, inner) : { ...asObject(value), [key]: inner };
}

/** Its origins in the body's order, tools first, and what each of them gives. */
export function ingredientsOf(body: JsonObject): { origins: Origin[]; ingredients: Ingredient[] } {
  const origins: Origin[] = [];
  const ingredients: Ingredient[] = [];
  const counts = new Map<string, number>();
  const namesById = new Map<unknown, string>();
  const placesIn = (place: Place): Place[] => asList(valueAt(body, place)).map((_, at) => [...place, at]);
  const textAt = (place: Place): string => asText(valueAt(body, place));

  function begin(kind: Origin['kind'], tool?: string): Origin {
    const origin = { kind, number: (counts.get(kind) ?? 0) + 1, ...(tool && { tool }) };
    counts.set(kind, origin.number);
    origins.push(origin);
    return origin;
  }

  function add(origin: Origin, place: Place, form: Ingredient['form'] = 'text', describes?: string): void {
    const value = valueAt(body, place);
    const isThere = asText(value).trim() || (form !== 'text' && isObject(value));
    if (isThere) ingredients.push({ origin, place, value, form, describes });
  }

  function addTool(place: Place): void {
    const origin = begin('tool', textAt([...place, 'name']));
    add(origin, [...place, 'name']);
    add(origin, [...place, 'description'], 'text', '');
    const properties = [...place, 'parameters', 'properties'];
    for (const name of Object.keys(asObject(valueAt(body, properties))))
      add(origin, [...properties, name, 'description'], 'text', name);
    add(origin, [...place, 'parameters'], 'schema');
  }

  function addMessage(place: Place): void {
    const { role, name, tool_call_id: callId } = asObject(valueAt(body, place));
    const kind = KINDS.get(role) ?? 'unknown';
    const origin = begin(kind, kind === 'result' ? (namesById.get(callId) ?? asText(name)) : undefined);
    for (const field of ['name', 'reasoning_content', 'reasoning', 'content']) add(origin, [...place, field]);
    for (const part of placesIn([...place, 'content'])) add(origin, [...part, 'text']);
    add(origin, [...place, 'tool_call_id'], 'id');
    const calls = placesIn([...place, 'tool_calls']);
    for (const call of [...calls.map((call) => [...call, 'function']), [...place, 'function_call']]) {
      add(origin, [...call, 'name']);
      add(origin, [...call, 'arguments'], 'arguments');
    }
    for (const call of calls) {
      namesById.set(textAt([...call, 'id']), textAt([...call, 'function', 'name']));
      add(origin, [...call, 'id'], 'id');
    }
  }

  for (const place of placesIn(['tools'])) addTool([...place, 'function']);
  placesIn(['functions']).forEach(addTool);
  placesIn(['messages']).forEach(addMessage);
  return { origins, ingredients };
}

export const argumentsOf = ({ value }: Ingredient): unknown =>
  typeof value === 'string' ? parseJson(value).value : value;
