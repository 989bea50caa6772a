import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { NpmPackage } from '../../kernel/script/npm-packages.ts';
import type { Pack } from '../../platform/sandbox/npm-packs.ts';

export interface BuiltPack extends Pack {
  source: Buffer;
}

/** Everything that can be reached from the starts. */
export function reachable(starts: string[], next: (name: string) => string[]): Set<string> {
  const found = new Set(starts);
  for (const name of found) for (const other of next(name)) found.add(other);
  return found;
}

/** Puts the texts that the same packages need in one file, so that nothing comes twice or in vain. */
export function packed(
  needs: Map<NpmPackage, Set<string>>,
  textOf: (name: string) => string,
): Promise<BuiltPack[]> {
  const groups = new Map<string, { users: NpmPackage[]; texts: Record<string, string> }>();
  for (const name of new Set([...needs.values()].flatMap((names) => [...names]))) {
    const users = [...needs].filter(([, names]) => names.has(name)).map(([user]) => user);
    const key = users.map((user) => user.name).join();
    const group = groups.get(key) ?? { users, texts: {} };
    groups.set(key, group);
    group.texts[name] = textOf(name);
  }
  return Promise.all(
    [...groups.values()].map(async ({ users, texts }) => {
      const source = await promisify(gzip)(JSON.stringify(texts));
      const hash = createHash('sha256').update(source).digest('hex').slice(0, 8);
      // By this the offline copy knows whether to wait for a first use.
      const kind = users.some(({ isAlwaysStored }) => isAlwaysStored) ? 'npm' : 'sdks';
      // Not ".gz": some servers would then have the browser unpack it, and others not.
      const url = `assets/${kind}-${hash}.bin`;
      return { url, bytes: source.length, users: users.map((user) => user.name), source };
    }),
  );
}
