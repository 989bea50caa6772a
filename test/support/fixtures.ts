import { readdirSync, readFileSync } from 'node:fs';

const ROOT = new URL('../fixtures/', import.meta.url);

export const readFixture = (path: string) => readFileSync(new URL(path, ROOT), 'utf8');

/** The JSON files of one fixture folder, as `[name, case]`. */
export const readCases = (folder: string) =>
  readdirSync(new URL(folder, ROOT)).map((file) => [
    file.replace('.json', ''),
    JSON.parse(readFixture(`${folder}/${file}`)),
  ]);
