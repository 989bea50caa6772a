import { unzipSync } from 'fflate';
import type { PyodideInterface } from 'pyodide';
import type { PythonArchives } from '../../kernel/python-archives.ts';

const FOLDER = '/lib/toolglass/site-packages';
const PACKAGES = '/lib/toolglass/packages.zip';

/** What each pack holds and brings with it. `packs.py` reads it. */
export const CATALOGUE = 'toolglass/packs.json';

/** Without it, pydantic would search every package for plugins at each start. */
export const PYTHON_ENV = { PYDANTIC_DISABLE_PLUGINS: '__all__' };

export function writeFiles(
  python: PyodideInterface,
  folder: string,
  files: Record<string, string | Uint8Array>,
): void {
  const parentOf = (name: string): string => `${folder}/${name}`.replace(/\/[^/]*$/, '');
  for (const parent of new Set(Object.keys(files).map(parentOf))) python.FS.mkdirTree(parent);
  for (const [name, content] of Object.entries(files)) python.FS.writeFile(`${folder}/${name}`, content);
}

/** Unpacked, since many packages have native code, or open their data files by path. */
export function installPack(python: PyodideInterface, files: Record<string, Uint8Array>): void {
  writeFiles(python, FOLDER, files);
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
