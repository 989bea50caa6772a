import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { isPack, PYTHON_ARCHIVES } from '../../kernel/python-archives.ts';
import { NOTICES, packedPython } from './cache.ts';

const MODULE_ID = 'virtual:python-files';
const RESOLVED_ID = `\0${MODULE_ID}`;

interface Packed {
  files: { name: string; url: string; source: Buffer }[];
  notices?: Buffer;
  problem?: string;
}

/** pip's own last words where it ran, and never a path of the machine that built the site. */
function describe(error: unknown): string {
  const { code, stderr, message } = error as NodeJS.ErrnoException & { stderr?: string };
  if (code === 'ENOENT' && stderr !== undefined) return 'The build found no python3 to run pip with.';
  return (stderr?.trim().split('\n').at(-1) ?? message).replace(/\S*[/\\]\S*/g, '…');
}

export async function readPacked(cache?: string): Promise<Packed> {
  try {
    const folder = await packedPython(cache);
    const files = [...PYTHON_ARCHIVES, ...(await readdir(folder)).filter(isPack).sort()].map(async (name) => {
      const source = await readFile(join(folder, name));
      const hash = createHash('sha256').update(source).digest('hex').slice(0, 8);
      // Not ".gz": some servers would then have the browser unpack it, and others not.
      return { name, source, url: `assets/python-${name}-${hash}.bin` };
    });
    return { files: await Promise.all(files), notices: await readFile(join(folder, NOTICES)) };
  } catch (error) {
    console.warn(`\nThis build has no Python. Everything else works.\n${String(error)}\n`);
    return { files: [], problem: describe(error) };
  }
}

/** Puts Python's files on the site and tells the page where they are, or else why they are missing. */
export function pythonFiles(): Plugin {
  let reading: Promise<Packed> | undefined;
  const packed = (): Promise<Packed> => (reading ??= readPacked());
  return {
    name: 'python-files',
    resolveId: (id) => (id === MODULE_ID ? RESOLVED_ID : undefined),
    async load(id) {
      if (id !== RESOLVED_ID) return undefined;
      const { files, problem } = await packed();
      const listed = files.map(({ name, url, source }) => ({ name, url, bytes: source.length }));
      return `export const files = ${JSON.stringify(listed)}; export const problem = ${JSON.stringify(problem)};`;
    },
    async generateBundle() {
      const { files, notices } = await packed();
      for (const { url, source } of files) this.emitFile({ type: 'asset', fileName: url, source });
      if (notices) this.emitFile({ type: 'asset', fileName: NOTICES, source: notices });
    },
    configureServer(server) {
      server.middlewares.use('/assets', async ({ originalUrl }, response, next) => {
        const file = (await packed()).files.find(({ url }) => originalUrl === `/${url}`);
        if (file) response.end(file.source);
        else next();
      });
    },
  };
}
