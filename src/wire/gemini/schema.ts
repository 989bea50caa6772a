// Gemini's own schemas are OpenAPI's, with types in upper case.
import { asList, asText, compact, isObject, parseJson, type JsonObject } from '../../kernel/json';
import { fieldsOf } from './fields';

/** Protocol buffers write these as text. */
const COUNTS = /^(min|max)(Items|Length|Properties)$/;

const numberIn = (value: unknown): unknown =>
  typeof value === 'string' && /^-?\d/.test(value) ? (parseJson(value).value ?? value) : value;

const inner = (value: unknown): unknown => (isObject(value) ? toJsonSchema(value) : value);

const eachInner = (value: unknown): unknown =>
  isObject(value)
    ? Object.fromEntries(Object.entries(value).map(([name, each]) => [name, inner(each)]))
    : value;

function keyword([name, value]: [string, unknown], type: string): [string, unknown] {
  if (name === 'type' && typeof value === 'string') return [name, type || undefined];
  if (name === 'items' || name === 'additionalProperties') return [name, inner(value)];
  if (name === 'anyOf') return [name, asList(value).map(inner)];
  if (name === 'properties') return [name, eachInner(value)];
  if (name === 'defs') return ['$defs', eachInner(value)];
  if (name === 'ref') return ['$ref', asText(value).replace('#/defs/', '#/$defs/')];
  if (name === 'example') return ['examples', [value]];
  if (name === 'format' && value === 'enum') return [name, undefined];
  // An enum holds only texts, whatever its type.
  if (name === 'enum' && (type === 'integer' || type === 'number'))
    return [name, asList(value).map(numberIn)];
  return [name, COUNTS.test(name) ? numberIn(value) : value];
}

function orNull(schema: JsonObject): JsonObject {
  const { type, anyOf, enum: values, $ref } = schema;
  if ($ref) return { anyOf: [schema, { type: 'null' }] };
  return compact({
    ...schema,
    type: typeof type === 'string' && type !== 'null' ? [type, 'null'] : type,
    anyOf: anyOf && [...asList(anyOf), { type: 'null' }],
    enum: values && [...asList(values), null],
  });
}

/** JSON Schema has no `propertyOrdering`. Models go by the order of `properties`. */
function inOrder(properties: JsonObject, order: unknown): JsonObject {
  const first = asList(order)
    .map(asText)
    .filter((name) => Object.hasOwn(properties, name));
  return { ...Object.fromEntries(first.map((name) => [name, undefined])), ...properties };
}

export function toJsonSchema(given: JsonObject): JsonObject {
  const { nullable, propertyOrdering, ...fields } = fieldsOf(given);
  const type = asText(fields.type).toLowerCase().replace('type_unspecified', '');
  const schema = compact(Object.fromEntries(Object.entries(fields).map((entry) => keyword(entry, type))));
  if (isObject(schema.properties)) schema.properties = inOrder(schema.properties, propertyOrdering);
  return nullable === true ? orNull(schema) : schema;
}
