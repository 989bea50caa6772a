import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'vite';

const MODULE_ID = 'virtual:sandbox-runtime';
const RESOLVED_ID = `\0${MODULE_ID}`;
const ENTRY = fileURLToPath(new URL('../sandbox/typescript/worker.ts', import.meta.url));

/**
 * Gives the page the sandbox's runtime as one string. The sandbox cannot load modules from anywhere,
 * so its code is bundled even for the dev server.
 */
export function sandboxRuntime(): Plugin {
  return {
    name: 'sandbox-runtime',
    resolveId: (id) => (id === MODULE_ID ? RESOLVED_ID : undefined),
    async load(id) {
      if (id !== RESOLVED_ID) return undefined;
      const result = await build({
        configFile: false,
        publicDir: false,
        logLevel: 'error',
        build: {
          write: false,
          // Learners read class names in errors and console output.
          rolldownOptions: { input: ENTRY, output: { format: 'iife', keepNames: true } },
        },
      });
      if (!('output' in result)) throw new Error('Expected one bundle for the sandbox runtime');
      const [chunk] = result.output;
      for (const file of chunk.moduleIds)
        if (file.includes('/src/') && !file.includes('node_modules')) this.addWatchFile(file);
      return `export default ${JSON.stringify(chunk.code)};`;
    },
  };
}
