import { unzipSync } from 'fflate';
import type { PyodideInterface } from 'pyodide';
import type { PythonArchives } from './archives.ts';

const FOLDER = '/lib/toolglass/site-packages';
const PACKAGES = '/lib/toolglass/packages.zip';

/** Without it, pydantic would search every package for plugins at each start. */
export const PYTHON_ENV = { PYDANTIC_DISABLE_PLUGINS: '__all__' };

export function writeFiles(
  python: PyodideInterface,
  folder: string,
  files: Record<string, string | Uint8Array>,
): void {
  for (const [name, content] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    python.FS.writeFile(path, content);
  }
}

/** Makes the wheels and our own `sources` importable, and imports what every file needs. */
export function installPackages(
  python: PyodideInterface,
  { native, packages }: Pick<PythonArchives<Uint8Array>, 'native' | 'packages'>,
  sources: Record<string, string>,
): void {
  writeFiles(python, FOLDER, { ...unzipSync(native), ...sources });
  // Python imports straight from the zip, which is quicker than unpacking thousands of files.
  python.FS.writeFile(PACKAGES, packages);
  python.runPython(`import sys; sys.path += ["${FOLDER}", "${PACKAGES}"]; import toolglass.start`);
}
