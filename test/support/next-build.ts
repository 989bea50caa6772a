import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from './site';

/** Stands in for a later release, without the time of a build: the same site with every hash changed. */
export function writeNextBuild(folder: string) {
  cpSync(DIST, folder, { recursive: true });
  const assets = readdirSync(join(folder, 'assets'));
  const anyAsset = new RegExp(assets.map((name) => name.replaceAll('.', '\\.')).join('|'), 'g');
  const renamed = (name: string) => name.replace(/\.\w+$/, '_next$&');

  for (const file of ['index.html', 'sw.js', ...assets.map((name) => `assets/${name}`)]) {
    if (!/\.(html|js|css)$/.test(file)) continue;
    const text = readFileSync(join(folder, file), 'utf8').replace(anyAsset, renamed);
    writeFileSync(join(folder, file), file === 'sw.js' ? text.replace(/revision:["`]/g, '$&next') : text);
  }
  for (const name of assets) renameSync(join(folder, 'assets', name), join(folder, 'assets', renamed(name)));
  return folder;
}
