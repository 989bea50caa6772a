// The packages' own declaration files, laid out as a node_modules folder for the editor's TypeScript.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import ts from 'typescript';
import { NPM_PACKAGES, specifiersOf, type NpmPackage } from '../../kernel/script/npm-packages.ts';
import type { Texts } from '../../platform/sandbox/npm-packs.ts';
import { inSandbox } from './changes.ts';
import { packed, reachable, type BuiltPack } from './packs.ts';

export interface Declarations {
  /** Those of what the runtime itself holds, by path. They come with the editor. */
  held: Texts;
  /** Where each name that can be imported leads, since the editor reads no `exports` maps. */
  paths: Record<string, string[]>;
  packs: BuiltPack[];
}

const HELD = [
  '@langchain/core/tools',
  '@langchain/core/messages',
  '@langchain/core/runnables',
  '@langchain/core/utils/function_calling',
  'zod',
  'zod/v3',
  'zod/v4',
  'zod-to-json-schema',
  'acorn',
];

/** Large, and of no use here. What a package takes from them is `any`. */
const LEFT_OUT =
  /^(node:|(langsmith|undici|undici-types|ws|google-auth-library|@aws-sdk|@smithy|@opentelemetry|@langchain\/langgraph-sdk)(\/|$))|node_modules/;

/** Only server files need its types, not the packages that can be its clients. */
const MCP = '@modelcontextprotocol/';

const OPTIONS = { module: ts.ModuleKind.ESNext, moduleResolution: ts.ModuleResolutionKind.Bundler };
const ROOT = inSandbox('worker');
const DECLARATION = /\.d\.([cm]?)ts$/;

const pathOf = (file: string): string => file.slice(file.indexOf('/node_modules/'));

class Reader {
  readonly #cache = ts.createModuleResolutionCache('/', String, OPTIONS);
  readonly #read = new Map<string, { text: string; imports: string[] }>();

  resolve(specifier: string, importer = ROOT): string | undefined {
    if (LEFT_OUT.test(specifier)) return undefined;
    if (specifier.startsWith(MCP) && importer !== ROOT && !importer.includes(MCP)) return undefined;
    // As in the sandbox, a listed package has one copy.
    const from = NPM_PACKAGES.some(({ name }) => name === specifier) ? ROOT : importer;
    const file = ts.resolveModuleName(specifier, from, OPTIONS, ts.sys, this.#cache).resolvedModule
      ?.resolvedFileName;
    return file && DECLARATION.test(file) && !file.includes('/@types/node/') ? file : undefined;
  }

  entry(specifier: string): string {
    const file = this.resolve(specifier);
    if (!file)
      throw new Error(`${specifier} has no types. Install them, or mark it isUntyped in npm-packages.ts`);
    return file;
  }

  closure(files: string[]): Set<string> {
    return reachable(files, (file) => this.read(file).imports);
  }

  /** Each import of another package is made a relative one. */
  read(file: string): { text: string; imports: string[] } {
    const known = this.#read.get(file);
    if (known) return known;
    const source = readFileSync(file, 'utf8');
    const { importedFiles, typeReferenceDirectives } = ts.preProcessFile(source);
    const imports = typeReferenceDirectives.flatMap(({ fileName }) => this.resolve(fileName, file) ?? []);
    let text = source;
    for (const { fileName, pos } of importedFiles.toSorted((a, b) => b.pos - a.pos)) {
      const target = this.resolve(fileName, file);
      if (!target) continue;
      imports.push(target);
      const relative = posix.relative(posix.dirname(pathOf(file)), pathOf(target));
      const start = text.indexOf(fileName, pos);
      text = `${text.slice(0, start)}./${relative.replace(DECLARATION, '.$1js')}${text.slice(start + fileName.length)}`;
    }
    const read = {
      text: text.replace(/^\/\/(\/ <reference (lib|types)|# sourceMappingURL).*/gm, ''),
      imports,
    };
    this.#read.set(file, read);
    return read;
  }
}

export async function readDeclarations(): Promise<Declarations> {
  const reader = new Reader();
  const paths: Declarations['paths'] = {};
  const files = new Map<string, string>();

  function entry(specifier: string, aliases: string[] = []): string {
    const file = reader.entry(specifier);
    for (const name of [specifier, ...aliases]) paths[name] = [pathOf(file).slice(1)];
    return file;
  }

  function entriesOf(listed: NpmPackage): string[] {
    const { name, typesFolder } = listed;
    if (!typesFolder) return specifiersOf(listed).map((specifier) => entry(specifier));
    const folder = join(dirname(reader.entry(name)), typesFolder);
    const places = ['.d.mts', '/index.d.mts'].map((end) => `node_modules/${name}${typesFolder}/*${end}`);
    for (const end of ['.js', '.mjs', '']) paths[`${name}${typesFolder}/*${end}`] = places;
    return [
      ...specifiersOf(listed).map((specifier) => entry(specifier, [`${specifier}.js`, `${specifier}.mjs`])),
      ...readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .filter((file) => file.endsWith('.d.mts'))
        .map((file) => join(folder, file).replaceAll('\\', '/')),
    ];
  }

  const held = reader.closure(HELD.map((specifier) => entry(specifier)));
  const needs = NPM_PACKAGES.filter(({ isUntyped }) => !isUntyped).map((listed) => {
    const own = [...reader.closure(entriesOf(listed))].filter((file) => !held.has(file));
    for (const file of own) files.set(pathOf(file), reader.read(file).text);
    return [listed, new Set(own.map(pathOf))] as const;
  });
  return {
    held: Object.fromEntries([...held].map((file) => [pathOf(file), reader.read(file).text])),
    paths,
    packs: await packed(new Map(needs), (path) => files.get(path) ?? ''),
  };
}
