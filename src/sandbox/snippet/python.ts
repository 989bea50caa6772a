import { unzipSync } from 'fflate';
import type { PyodideInterface } from 'pyodide';
import { writeFiles } from '../python/install';
import runner from './run_snippet.py?raw';
import type { RunSnippet } from './serve-snippet';

const SITE_PACKAGES = '/lib/toolglass';

/** Of the wheels, a snippet gets only the time zones, without which `zoneinfo` is empty. */
function addTimeZones(python: PyodideInterface, packages: Uint8Array): void {
  const files = unzipSync(packages, { filter: ({ name }) => name.startsWith('tzdata/') });
  writeFiles(python, SITE_PACKAGES, files);
  python.runPython(`import sys; sys.path.append("${SITE_PACKAGES}")`);
}

/** Bare Python, which starts in a fraction of the time that it takes with LangChain. */
export function pythonRunner(python: PyodideInterface, packages: Uint8Array): RunSnippet {
  addTimeZones(python, packages);
  python.runPython(runner);
  const run: (code: string) => Promise<string> = python.globals.get('run');
  return async (code, print) => {
    const decoder = new TextDecoder();
    function write(bytes: Uint8Array): number {
      print(decoder.decode(bytes, { stream: true }));
      return bytes.length;
    }
    python.setStdout({ write });
    python.setStderr({ write });
    python.setStdin({ stdin: () => null });
    return JSON.parse(await run(code));
  };
}
