import type { Plugin } from 'vite';
import { cached, inputFiles, isInput } from './cache.ts';
import type { Declarations } from './declarations.ts';
import type { BuiltPack } from './packs.ts';
import { buildRuntime, type BuiltRuntime } from './runtime.ts';

const RUNTIME = 'virtual:typescript-runtime';
const DECLARATIONS = 'virtual:typescript-declarations';
/** For unit tests, which have no server to fetch packs from. */
const PACK = 'virtual:typescript-pack/';

const moduleOf = ({ packs, ...rest }: BuiltRuntime | Declarations): string =>
  Object.entries({ ...rest, packs: packs.map(({ url, bytes, users }) => ({ url, bytes, users })) })
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join('\n');

/** Gives the page the TypeScript runtime and the editor its types, and puts the packs of both on the site. */
export function typeScriptFiles(): Plugin {
  let building: Promise<BuiltRuntime> | undefined;
  let reading: Promise<Declarations> | undefined;
  const runtime = (): Promise<BuiltRuntime> => (building ??= cached('runtime', buildRuntime));
  const declarations = (): Promise<Declarations> =>
    (reading ??= cached('declarations', async () => (await import('./declarations.ts')).readDeclarations()));

  async function packAt(path: string): Promise<BuiltPack | undefined> {
    const isIt = ({ url }: BuiltPack): boolean => url === path;
    return (await runtime()).packs.find(isIt) ?? (await declarations()).packs.find(isIt);
  }

  return {
    name: 'typescript-files',
    resolveId: { filter: { id: /^virtual:typescript-/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /virtual:typescript-/ },
      async handler(resolved) {
        const id = resolved.slice(1);
        if (id.startsWith(PACK))
          return `export default "${(await packAt(id.slice(PACK.length)))?.source.toString('base64')}";`;
        if (id !== RUNTIME && id !== DECLARATIONS) return undefined;
        for (const file of await inputFiles()) this.addWatchFile(file);
        return moduleOf(await (id === RUNTIME ? runtime() : declarations()));
      },
    },
    watchChange(file) {
      if (isInput(file)) building = reading = undefined;
    },
    async generateBundle() {
      for (const { url, source } of [...(await runtime()).packs, ...(await declarations()).packs])
        this.emitFile({ type: 'asset', fileName: url, source });
    },
    configureServer(server) {
      server.middlewares.use(async ({ url = '' }, response, next) => {
        const pack = /^\/assets\/(npm|sdks)-/.test(url) && (await packAt(url.slice(1)));
        if (pack) response.end(pack.source);
        else next();
      });
    },
  };
}
