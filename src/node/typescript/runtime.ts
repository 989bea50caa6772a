// One build makes the TypeScript runtime and all its packages, so that they share one copy of whatever they import.
import { build, type Plugin, type Rolldown } from 'vite';
import { NPM_PACKAGES, modulesOf, type NpmPackage } from '../../kernel/script/npm-packages.ts';
import { withAsyncContext } from '../async-context.ts';
import { changes, inSandbox } from './changes.ts';
import { packed, reachable, type BuiltPack } from './packs.ts';

const IMPORTS = 'virtual:npm-imports';

export interface BuiltRuntime {
  code: string;
  packs: BuiltPack[];
}

function moduleFor({ name, through }: NpmPackage, specifier: string): string {
  if (specifier.startsWith('./')) return inSandbox(`packages/${specifier}`);
  return through && specifier === name ? inSandbox(`packages/${through}`) : specifier;
}

/** Gives the runtime an `import()` of each listed name, and notes the module that each leads to. */
function imports(ids: Map<string, string>): Plugin {
  return {
    name: 'npm-imports',
    resolveId: { filter: { id: new RegExp(`^${IMPORTS}$`) }, handler: () => `\0${IMPORTS}` },
    load: {
      filter: { id: new RegExp(`${IMPORTS}$`) },
      async handler() {
        for (const listed of NPM_PACKAGES)
          for (const specifier of modulesOf(listed)) {
            const found = await this.resolve(moduleFor(listed, specifier), inSandbox('worker'));
            if (!found) throw new Error(`${specifier} is in npm-packages.ts, but is not installed`);
            ids.set(specifier, found.id);
          }
        const fields = [...ids].map(([name, id]) => `"${name}": () => import(${JSON.stringify(id)})`);
        return `export default { ${fields.join()} };`;
      },
    },
  };
}

/** The worker runs this as one script. `open-packages.ts` adds the chunks of packages to `__chunks`. */
function asScript(entry: string, chunks: Rolldown.OutputChunk[]): string {
  const makers = chunks.map(
    ({ fileName, code }) => `"./${fileName}":(function(exports,require){${withAsyncContext(code)}\n})`,
  );
  return `{const made={},require=(name)=>(made[name]||__chunks[name](made[name]={},require),made[name]);
globalThis.__chunks={${makers.join()}};require("./${entry}")}`;
}

export async function buildRuntime(): Promise<BuiltRuntime> {
  const ids = new Map<string, string>();
  const results = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    plugins: [imports(ids), changes()],
    build: {
      write: false,
      // A library keeps `process.env`, where SDKs read their keys, and gets none of the page's preloading.
      lib: { entry: inSandbox('worker'), formats: ['cjs'] },
      reportCompressedSize: false,
      rolldownOptions: {
        // Or the runtime would hold all of LangChain's core, which this package's serializer can load.
        treeshake: {
          moduleSideEffects: [
            { test: /langgraph-checkpoint|core.dist.load.(index|import_map)/, sideEffects: false },
          ],
        },
        output: {
          dynamicImportInCjs: false,
          // Learners read class names in errors and console output.
          keepNames: true,
          entryFileNames: '[name].js',
          chunkFileNames: '[name]-[hash].js',
        },
      },
    },
  });
  const [result] = [results].flat();
  if (!result || !('output' in result)) throw new Error('Expected one build of the TypeScript runtime');
  const chunks = result.output.filter((file) => file.type === 'chunk');
  const chunkNamed = (name: string): Rolldown.OutputChunk => {
    const chunk = chunks.find(({ fileName }) => fileName === name);
    if (!chunk) throw new Error(`The TypeScript runtime imports ${name}, which the build left out`);
    return chunk;
  };
  const entry = result.output[0].fileName;
  const held = reachable([entry], (name) => chunkNamed(name).imports);

  function chunksFor(listed: NpmPackage): Set<string> {
    const own = modulesOf(listed).map((specifier) => ids.get(specifier) ?? '');
    const starts = chunks
      .filter(({ facadeModuleId, moduleIds }) =>
        own.some((id) => id === facadeModuleId || moduleIds.includes(id)),
      )
      .map(({ fileName }) => fileName);
    const all = reachable(starts, (name) =>
      held.has(name) ? [] : [...chunkNamed(name).imports, ...chunkNamed(name).dynamicImports],
    );
    return new Set([...all].filter((name) => !held.has(name)));
  }

  return {
    code: asScript(entry, [...held].map(chunkNamed)),
    packs: await packed(new Map(NPM_PACKAGES.map((listed) => [listed, chunksFor(listed)])), (name) =>
      withAsyncContext(chunkNamed(name).code),
    ),
  };
}
