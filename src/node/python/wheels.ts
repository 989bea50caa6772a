import { execFile } from 'node:child_process';
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { unzipSync, type Unzipped } from 'fflate';
import { PYTHON } from './command.js';

const TARGET = [
  ...['--platform', 'pyemscripten_2026_0_wasm32', '--platform', 'manylinux_2_28_x86_64'],
  ...['--python-version', '3.14', '--implementation', 'cp', '--only-binary', ':all:'],
];

/** Each wheel's contents, by the name that pip knows it by. */
export type Wheels = Record<string, Unzipped>;

const nameOf = (file: string): string => file.replace(/-.*/, '').replaceAll('_', '-').toLowerCase();

/** The wheels that a list in this folder pins. pip fetches them, so the user's own index, mirror and proxy apply. */
export async function fetchWheels(list: string, folder: string): Promise<Wheels> {
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  const download = ['download', '--quiet', '--disable-pip-version-check', '--no-deps', '--require-hashes'];
  const pinned = fileURLToPath(new URL(list, import.meta.url));
  await promisify(execFile)(PYTHON, ['-m', 'pip', ...download, ...TARGET, '-r', pinned, '-d', folder]);
  const read = async (file: string): Promise<[string, Unzipped]> => [
    nameOf(file),
    unzipSync(await readFile(join(folder, file))),
  ];
  return Object.fromEntries(await Promise.all((await readdir(folder)).sort().map(read)));
}
