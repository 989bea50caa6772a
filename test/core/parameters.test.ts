import { expect, test } from 'vitest';
import { fieldText, fieldValue, parametersOf, typeName } from '../../src/core/parameters';

test.each([
  [{}, ''],
  [{ type: ['string', 'null'] }, 'string | null'],
  [{ anyOf: [{ const: 1 }, {}] }, '1 | any'],
  [{ type: 'array', items: { enum: ['a', 'b'] } }, '("a" | "b")[]'],
])('%j is written %j', (schema, name) => {
  expect(typeName(schema)).toBe(name);
});

test.each([
  [{ type: 'string' }, '12', '12'],
  [{ type: 'number' }, '12', 12],
  [{ type: 'array' }, '[1]', [1]],
  [{ type: 'string', enum: ['a'] }, '"a"', 'a'],
])('a field for %j shows %j for %j', (schema, text, value) => {
  const [parameter] = parametersOf({ properties: { field: schema } });
  expect([fieldValue(parameter, text), fieldText(parameter, value)]).toEqual([value, text]);
});
