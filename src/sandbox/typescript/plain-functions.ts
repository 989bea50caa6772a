// The user's function that stands beside a schema, if its signature shows how the script calls it.
import { parseExpressionAt, type AnyNode, type ObjectPattern, type Pattern } from 'acorn';
import type { JsonObject } from '../../kernel/json';
import { nodesIn } from './syntax-nodes';

export type PlainFunction = (...values: unknown[]) => unknown;

/** JavaScript writes `get_weather` as `getWeather`. */
export const spellings = (name: string): string[] => [
  ...new Set([name, name.replace(/[_-]+(\w)/g, (_, letter: string) => letter.toUpperCase())]),
];

function parse(code: PlainFunction): { params: Pattern[]; body: AnyNode } | undefined {
  // A method's text is no expression by itself.
  for (const text of [`(${String(code)})`, `({${String(code)}})`]) {
    try {
      const found = nodesIn(parseExpressionAt(text, 0, { ecmaVersion: 'latest' })).find(
        (node) => node.type === 'FunctionExpression' || node.type === 'ArrowFunctionExpression',
      );
      return found?.generator ? undefined : found;
    } catch {
      // A bound or built-in function has no text to read.
    }
  }
  return undefined;
}

function keyOf(key: AnyNode, isComputed: boolean): unknown {
  if (key.type === 'Literal') return key.value;
  return key.type === 'Identifier' && !isComputed ? key.name : undefined;
}

const keysOf = ({ properties }: ObjectPattern): unknown[] =>
  properties.flatMap((part) => (part.type === 'Property' ? [keyOf(part.key, part.computed)] : []));

/** The keys in `variable.key`, `variable["key"]` and `const { key } = variable`. */
function keysRead(variable: string, body: AnyNode): unknown[] {
  const isIt = (node?: AnyNode | null): boolean => node?.type === 'Identifier' && node.name === variable;
  return nodesIn(body).flatMap((node) => {
    if (node.type === 'MemberExpression' && isIt(node.object)) return [keyOf(node.property, node.computed)];
    return node.type === 'VariableDeclarator' && isIt(node.init) && node.id.type === 'ObjectPattern'
      ? keysOf(node.id)
      : [];
  });
}

const targetOf = (param: Pattern): Pattern => (param.type === 'AssignmentPattern' ? param.left : param);

const isOptional = ({ type }: Pattern): boolean => type === 'AssignmentPattern' || type === 'RestElement';

/** Turns a call's arguments, which have these `names`, into those that the function takes. */
export function argumentsFor(
  code: PlainFunction,
  names: string[],
): ((args: JsonObject) => unknown[]) | undefined {
  const parsed = parse(code);
  if (!parsed) return undefined;
  const { params, body } = parsed;
  const targets = params.map(targetOf);
  const [first] = targets;
  const read =
    first?.type === 'ObjectPattern'
      ? keysOf(first)
      : first?.type === 'Identifier'
        ? keysRead(first.name, body)
        : [];
  const places = targets.map((target) =>
    names.find((name) => target.type === 'Identifier' && spellings(name).includes(target.name)),
  );

  if (names.some((name) => read.includes(name)))
    // In `(city) => city.city`, nothing tells the argument from the object that holds it.
    return !places[0] && params.slice(1).every(isOptional) ? (args) => [args] : undefined;
  const isPositional =
    names.every((name) => places.includes(name)) &&
    params.every((param, at) => places[at] ?? isOptional(param));
  return isPositional ? (args) => places.map((name) => name && args[name]) : undefined;
}
