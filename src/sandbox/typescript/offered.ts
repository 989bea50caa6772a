// Finds what stands behind a tool that a request offered: its definition, and its code if that is certain.
import { asObject, compact } from '../../kernel/json';
import type { ToolOrigin, ToolSpec } from '../../kernel/tool';
import type { DefinedTool } from '../protocol';
import type { EvaluatedFile } from './evaluate';
import { isTool, type LangChainTool } from './langchain-tool';
import { McpTool } from './mcp-tool';
import { argumentsFor, spellings, type PlainFunction } from './plain-functions';
import { sdkToolsIn, type Run } from './sdk-tools';

export interface Identified {
  defined: DefinedTool;
  code?: LangChainTool | Run;
}

type Place = Pick<DefinedTool, 'location' | 'endLine'>;

const placeOf = ({ name }: EvaluatedFile, line: number, endLine = line): Place => ({
  location: { file: name, line },
  endLine,
});

const unique = <T extends { value: unknown }>(found: T[]): T[] => [
  ...new Map(found.toReversed().map((each) => [each.value, each])).values(),
];

/** The first line that gives something this name. */
function namingLine(name: string, files: EvaluatedFile[], asKey = false): Place | undefined {
  const text = name.replace(/\W/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const naming = new RegExp(asKey ? `\\b${text}["']?\\s*:` : `\\bname["']?\\s*:\\s*["'\`]${text}["'\`]`);
  for (const file of files) {
    const at = file.source.search(naming);
    if (at >= 0) return placeOf(file, file.source.slice(0, at).split('\n').length);
  }
  return undefined;
}

function variableOf(value: unknown, files: EvaluatedFile[]): Place | undefined {
  for (const file of files) {
    const found = file.topLevel.find((each) => each.value === value);
    if (found) return placeOf(file, found.line, found.endLine);
  }
  return undefined;
}

/** By a top-level name, or by a table such as `{ get_weather: fetchWeather }`. */
function functionsNamed(name: string, file: EvaluatedFile): ({ value: PlainFunction } & Place)[] {
  const found = file.topLevel.flatMap(({ value: held, variable = '', line, endLine }) => {
    const isTable = Object.getPrototypeOf(held ?? 0) === Object.prototype;
    const value: unknown = isTable
      ? Object.getOwnPropertyDescriptor(held, name)?.value
      : spellings(name).includes(variable) && held;
    if (typeof value !== 'function') return [];
    return [
      { value: value as PlainFunction, ...(variableOf(value, [file]) ?? placeOf(file, line, endLine)) },
    ];
  });
  return unique(found);
}

const withImports = (file: EvaluatedFile): EvaluatedFile[] => {
  const all = new Set([file]);
  for (const { imports } of all) for (const imported of imports) all.add(imported);
  return [...all];
};

function described(spec: ToolSpec, place: Place, origin: ToolOrigin, code?: Identified['code']): Identified {
  const returnDirect = isTool(code) && 'returnDirect' in code && Boolean(code.returnDirect);
  return { defined: { spec, returnDirect, hasCode: !!code, origin: compact(origin), ...place }, code };
}

/** A raw schema, and the function beside it. Two functions of its name are no answer. */
function identifySchema(spec: ToolSpec, file: EvaluatedFile): Identified {
  const files = withImports(file);
  const written = namingLine(spec.name, files);
  const [plain, other] =
    files.map((each) => functionsNamed(spec.name, each)).find(({ length }) => length) ?? [];
  const take =
    plain && !other && argumentsFor(plain.value, Object.keys(asObject(spec.parameters.properties)));
  const place = written ?? placeOf(file, 1);
  if (!take) return described(spec, place, { form: written ? 'schema' : 'library' });
  const { value, ...at } = plain;
  const code = { name: value.name || spec.name, ...at };
  return described(spec, place, { form: 'schema', code }, (args) => value(...take(args)));
}

/** An MCP server's tool is the page's to list, and gives nothing. */
export function identify(spec: ToolSpec, file: EvaluatedFile): Identified | undefined {
  const files = withImports(file);
  const lists = files.flatMap(({ given }) => [...given]);
  const ofLangChain = [...lists, ...files.flatMap(({ topLevel }) => topLevel.map(({ value }) => value))]
    .flat()
    .filter(isTool)
    .map((value) => ({ value, name: value.name, description: value.description, library: 'LangChain' }));
  const named = unique(
    [...lists.flatMap(sdkToolsIn), ...ofLangChain].filter(({ name }) => name === spec.name),
  );
  if (!named.length) return identifySchema(spec, file);
  if (named.some(({ value }) => value instanceof McpTool)) return undefined;

  const alike =
    named.length > 1 ? named.filter(({ description }) => description === spec.description) : named;
  const [found, other] = alike;
  const place =
    (found && variableOf(found.value, files)) ?? namingLine(spec.name, files, found?.library === 'AI SDK');
  const origin: ToolOrigin = { form: place ? 'object' : 'library', library: found?.library };
  const at = place ?? placeOf(file, 1);
  if (!found || other) return described(spec, at, origin);
  const { value, withheld, run } = { withheld: undefined, run: undefined, ...found };
  return described(spec, at, { ...origin, withheld }, isTool(value) ? value : run);
}
