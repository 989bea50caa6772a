import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deserialize, serialize } from 'node:v8';

const inProject = (path: string): string => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

const CACHE = inProject('.cache/typescript');
/** All that the builds read: what npm has installed, and these folders. */
const INSTALLED = 'node_modules/.package-lock.json';
const FOLDERS = ['src/kernel', 'src/node', 'src/sandbox'].map(inProject);

export const isInput = (file: string): boolean =>
  file.endsWith('.ts') && FOLDERS.some((folder) => join(file).startsWith(folder));

export async function inputFiles(): Promise<string[]> {
  const listings = FOLDERS.map(async (folder) =>
    (await readdir(folder, { recursive: true })).map((file) => join(folder, file)),
  );
  return (await Promise.all(listings)).flat().filter(isInput).sort();
}

async function inputsHash(): Promise<string> {
  const hash = createHash('sha256').update(process.version);
  for (const file of [inProject(INSTALLED), ...(await inputFiles())])
    hash.update(file).update(await readFile(file));
  return hash.digest('hex');
}

/** Keeps the latest result, since `npm test` needs it three times and every `npm start` once. */
export async function cached<T>(name: string, make: () => Promise<T>): Promise<T> {
  const file = join(CACHE, name);
  // Another package manager leaves no list of what it installed.
  const key = await inputsHash().catch(() => undefined);
  if (!key) return make();
  const kept = await readFile(file)
    .then((bytes) => deserialize(bytes) as { key: string; value: T })
    .catch(() => undefined);
  if (kept?.key === key) return kept.value;

  const value = await make();
  // A file may have been edited meanwhile.
  if (key !== (await inputsHash())) return value;
  const draft = `${file}-${process.pid}-${Math.random()}`;
  await mkdir(CACHE, { recursive: true });
  await writeFile(draft, serialize({ key, value }));
  await rename(draft, file);
  return value;
}
