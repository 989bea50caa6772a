// The folder as it is drawn: each directory with its files, and what has become of them.
import { changesBetween, folderOf, isDirectory, isSame, nameOf, parentOf, type Files } from './files';
import type { FolderEntry } from './schema';

type Mark = 'moved' | 'added' | 'changed' | 'left' | 'removed';

interface Listed {
  entry: FolderEntry;
  /** With `left` and `removed`, the file is no longer there. */
  mark?: Mark;
}

export interface Group {
  /** Empty for the top. */
  directory: string;
  files: Listed[];
}

/** Old paths by new ones. A file has moved if its content went from one place and came to another. */
export function movesBetween(before: Files, after: Files): Map<string, string> {
  const { put, remove } = changesBetween(before, after);
  const gone = new Set(remove.filter((path) => !isDirectory(path)));
  const moves = new Map<string, string>();
  for (const entry of put.filter(({ path }) => !isDirectory(path) && !before.has(path))) {
    const alike = [...gone].filter((path) => isSame(before.get(path), entry));
    const from = alike.find((path) => nameOf(path) === nameOf(entry.path)) ?? alike[0];
    if (from && gone.delete(from)) moves.set(entry.path, from);
  }
  return moves;
}

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/** A directory that holds only directories is left out, since their paths show it. */
export function listingOf(before: Files, after: Files): Group[] {
  const moves = movesBetween(before, after);
  const left = new Set(moves.values());
  function markOf({ path }: FolderEntry): Mark | undefined {
    if (!after.has(path)) return left.has(path) ? 'left' : 'removed';
    if (!before.has(path)) return moves.has(path) ? 'moved' : 'added';
    return isSame(before.get(path), after.get(path)) ? undefined : 'changed';
  }

  const parents = new Set([...after.keys()].map(parentOf));
  const empty = [...after.keys()].filter((path) => isDirectory(path) && !parents.has(path));
  const groups = new Map(empty.map((path): [string, Listed[]] => [path, []]));
  const files = folderOf(new Map([...before, ...after])).filter(({ path }) => !isDirectory(path));
  for (const entry of files.sort((a, b) => byName(a.path, b.path))) {
    const directory = parentOf(entry.path);
    groups.set(directory, [...(groups.get(directory) ?? []), { entry, mark: markOf(entry) }]);
  }
  return [...groups]
    .map(([directory, listed]) => ({ directory, files: listed }))
    .sort((a, b) => byName(a.directory, b.directory));
}
