import { execFile } from 'node:child_process';
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { unzipSync, type Unzipped } from 'fflate';
import { PYTHON } from './command.js';

const REQUIREMENTS = fileURLToPath(new URL('requirements.txt', import.meta.url));

const TARGET = [
  ...['--platform', 'pyemscripten_2026_0_wasm32', '--platform', 'manylinux_2_28_x86_64'],
  ...['--python-version', '3.14', '--implementation', 'cp', '--only-binary', ':all:'],
];

/** The contents of each pinned wheel. pip fetches them, so the user's own index, mirror and proxy apply. */
export async function fetchWheels(folder: string): Promise<Unzipped[]> {
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  const download = ['download', '--quiet', '--disable-pip-version-check', '--no-deps', '--require-hashes'];
  await promisify(execFile)(PYTHON, ['-m', 'pip', ...download, ...TARGET, '-r', REQUIREMENTS, '-d', folder]);
  const names = (await readdir(folder)).sort();
  return Promise.all(names.map(async (name) => unzipSync(await readFile(join(folder, name)))));
}
