import type { Plugin } from 'vite';
import type { BuiltPack } from './packs.ts';
import { buildRuntime, type BuiltRuntime } from './runtime.ts';

const RUNTIME = 'virtual:typescript-runtime';
/** For unit tests, which have no server to fetch packs from. */
const PACK = 'virtual:typescript-pack/';

const listing = (packs: BuiltPack[]): string =>
  `export const packs = ${JSON.stringify(packs.map(({ source: _source, ...pack }) => pack))};`;

/** Gives the page the TypeScript runtime as one string, and puts its packages on the site. */
export function typeScriptFiles(): Plugin {
  let building: Promise<BuiltRuntime> | undefined;
  const runtime = (): Promise<BuiltRuntime> => (building ??= buildRuntime());
  const packAt = async (path: string): Promise<BuiltPack | undefined> =>
    (await runtime()).packs.find(({ url }) => url === path);
  return {
    name: 'typescript-files',
    resolveId: { filter: { id: /^virtual:typescript-/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /virtual:typescript-/ },
      async handler(resolved) {
        const id = resolved.slice(1);
        if (id.startsWith(PACK))
          return `export default "${(await packAt(id.slice(PACK.length)))?.source.toString('base64')}";`;
        if (id !== RUNTIME) return undefined;
        const { code, packs, moduleIds } = await runtime();
        for (const file of moduleIds)
          if (file.includes('/src/') && !file.includes('node_modules')) this.addWatchFile(file);
        return `export const code = ${JSON.stringify(code)};${listing(packs)}`;
      },
    },
    async watchChange(file) {
      const built = await building?.catch(() => undefined);
      if (built?.moduleIds.includes(file) ?? true) building = undefined;
    },
    async generateBundle() {
      for (const { url, source } of (await runtime()).packs)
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
