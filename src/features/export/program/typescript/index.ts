import { jsonText } from '../../../../kernel/json-text';
import type { SourceFile } from '../../../../kernel/source-file';
import type { Tool } from '../../../../kernel/tool';
import {
  lines,
  NO_SANDBOX,
  PAGE_MODULE,
  paragraphs,
  stemOf,
  type Language,
  type PlacedFile,
} from '../language';
import { askFirst } from './ask-first';
import { NUMBERS_FILE, NUMBERS_SOURCE, numbersImport, schemaLiteral } from './exact-numbers';
import { expose } from './expose';
import { folderOnly, FS_MODULES } from './folder-only';
import { withInjection } from './injection';
import { main } from './main';
import { mcp } from './mcp';
import { NPM_VERSIONS, packagesFor } from './npm-versions';
import { SPECIFIER, specifiersIn } from './specifiers';

const USES_MODEL =
  /\bnew ((Azure)?Chat[A-Z]\w*|(Azure)?OpenAI|Anthropic|GoogleGenAI|Ollama|ToolLoopAgent)\(|\b(initChatModel|create(Deep)?Agent|(generate|stream)(Text|Object)|ollama\.(chat|generate))\(/;

const STAND_IN_PATH = `./${PAGE_MODULE}.ts`;
const STAND_IN = `/** Call a sandbox of your own here. */
export async function runCode(code: string): Promise<{ output: string; value: string; error: string }> {
  throw new Error("${NO_SANDBOX}");
}
`;

/** The page finds "./helpers" whatever its extension. Node wants the file's very name. */
const relink = ({ source }: PlacedFile, all: PlacedFile[]): string =>
  source.replace(SPECIFIER, (whole, quote: string, specifier: string = '') => {
    if (specifier === PAGE_MODULE) return `${quote}${STAND_IN_PATH}${quote}`;
    // LangChain 1.0 moved these. The page still takes them from the old place.
    if (specifier === 'langchain/agents') return `${quote}@langchain/classic/agents${quote}`;
    const guarded = FS_MODULES.get(specifier.replace(/^node:/, ''));
    if (guarded) return `${quote}./${guarded}${quote}`;
    const sibling = all.find(({ origin }) => `./${stemOf(origin)}` === specifier.replace(/\.m?[jt]s$/i, ''));
    return sibling ? `${quote}./${sibling.name}${quote}` : whole;
  });

function dependencies(files: SourceFile[]): SourceFile {
  const imported = packagesFor(files);
  const types = imported.map((name) => `@types/${name}`).filter((name) => name in NPM_VERSIONS);
  const names = ['@langchain/core', 'langchain', 'tsx', 'zod', ...imported, ...types].sort();
  const manifest = {
    private: true,
    type: 'module',
    engines: { node: '>=22' },
    dependencies: Object.fromEntries(names.map((name) => [name, NPM_VERSIONS[name] ?? 'latest'])),
  };
  return { name: 'package.json', source: `${jsonText(manifest)}\n` };
}

function unwrittenTool([variable, { spec, returnDirect }]: [string, Tool]): string {
  const { name, description = '', parameters: schema } = spec;
  const fields = { name, description, schema, returnDirect: returnDirect || undefined };
  return `export const ${variable} = tool(async (args) => {
  throw new Error("This tool has no code yet.");
}, ${schemaLiteral(fields)});`;
}

function unwritten(tools: Map<string, Tool>): string {
  const definitions = paragraphs(...[...tools].map(unwrittenTool));
  const imports = lines('import { tool } from "@langchain/core/tools";', numbersImport(definitions));
  return `${paragraphs(imports, definitions)}\n`;
}

export const typescript: Language = {
  extension: '.ts',
  moduleName: (stem) => stem,
  relink,
  expose,
  isScript: (source) => USES_MODEL.test(source),
  standIn: (files) =>
    specifiersIn(files).includes(STAND_IN_PATH) ? { name: `${PAGE_MODULE}.ts`, source: STAND_IN } : undefined,
  unwritten,
  askFirst,
  folderOnly,
  withInjection,
  // A script may begin with #!.
  importFirst: (source, modules) =>
    source.replace(/^(#!.*\r?\n)?/, `$1${modules.map((module) => `import "./${module}.ts";\n`).join('')}`),
  helpers: (files) =>
    specifiersIn(files).includes(`./${NUMBERS_FILE}`) ? [{ name: NUMBERS_FILE, source: NUMBERS_SOURCE }] : [],
  mcp,
  main,
  dependencies,
  install: { bash: ['npm install'], powershell: ['npm install'] },
  run: 'npx tsx',
};
