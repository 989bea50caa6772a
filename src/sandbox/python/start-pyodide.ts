// The sandbox can fetch nothing, so the page passes every file and Pyodide starts from memory.
import { strFromU8, unzipSync } from 'fflate';
import type { loadPyodide, PyodideInterface } from 'pyodide';
import type { PythonArchives } from '../../kernel/python-archives';
import { PYTHON_ENV } from './install';

type Config = NonNullable<Parameters<typeof loadPyodide>[0]>;

/** Pyodide builds its addresses from this. Nothing is ever sent there. */
const NOWHERE = 'https://python.invalid/';

export type Bytes = Uint8Array<ArrayBuffer>;

export async function startPyodide({ engine, stdlib }: PythonArchives<Bytes>): Promise<PyodideInterface> {
  const files = unzipSync(engine) as Record<string, Bytes>;
  const textOf = (name: string): string => strFromU8(files[name] ?? new Uint8Array());
  // WebKit lets an opaque origin import no blob: address. The sourceURL keeps this long one out of stack traces.
  const importFile = <Module>(name: string): Promise<Module> =>
    import(
      /* @vite-ignore */ `data:text/javascript,${encodeURIComponent(`${textOf(name)}\n//# sourceURL=${name}`)}`
    );
  const [loader, glue] = await Promise.all([
    importFile<{ loadPyodide: typeof loadPyodide }>('pyodide.mjs'),
    importFile<{ default: Config['createPyodideModule'] }>('pyodide.asm.mjs'),
  ]);

  const refuse = self.fetch;
  self.fetch = async (url) =>
    String(url).endsWith('.wasm')
      ? new Response(files['pyodide.asm.wasm'], { headers: { 'content-type': 'application/wasm' } })
      : new Response(stdlib);
  try {
    return await loader.loadPyodide({
      indexURL: NOWHERE,
      packageBaseUrl: NOWHERE,
      lockFileContents: textOf('pyodide-lock.json'),
      createPyodideModule: glue.default,
      env: PYTHON_ENV,
    });
  } finally {
    self.fetch = refuse;
  }
}
