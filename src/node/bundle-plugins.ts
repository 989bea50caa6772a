import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';

const PREFIX = 'virtual:sandbox-runtime/';

export const isApart = (id: string): boolean => id.endsWith('.apart.ts');

/** A module and all that it imports, as one piece of code. */
async function bundle(input: string, output: Rolldown.OutputOptions): Promise<Rolldown.OutputChunk> {
  const result = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: { input, preserveEntrySignatures: 'strict', output },
    },
  });
  if (!('output' in result) || result.output.length > 1) throw new Error(`Expected one bundle for ${input}`);
  return result.output[0];
}

/**
 * Gives the page each of the sandbox's runtimes as one string. The sandbox cannot load modules from anywhere,
 * so its code is bundled even for the dev server. A default export becomes the script's variable `bundle`.
 */
export function sandboxRuntime(): Plugin {
  return {
    name: 'sandbox-runtime',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    async load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const input = fileURLToPath(new URL(`../sandbox/${id.slice(PREFIX.length + 1)}.ts`, import.meta.url));
      // Learners read class names in errors and console output.
      const { code, moduleIds } = await bundle(input, { format: 'iife', name: 'bundle', keepNames: true });
      for (const file of moduleIds)
        if (file.includes('/src/') && !file.includes('node_modules')) this.addWatchFile(file);
      return `export default ${JSON.stringify(code)};`;
    },
  };
}

/** A module stays whole in one chunk. So a `*.apart.ts` file gets its own copy of the packages that it imports. */
export function bundledApart(): Plugin {
  return {
    name: 'bundled-apart',
    apply: 'build',
    load: async (id) => (isApart(id) ? (await bundle(id, { format: 'es' })).code : undefined),
  };
}
