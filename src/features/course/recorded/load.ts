import type { Workspace } from '../../../kernel/workspace';
import type { RecordedFile } from './format';
import { unpack, type RecordedRun } from './unpack';

const FOLDER = /^.*\/\d+-/;

const files = new Map(
  Object.entries(
    import.meta.glob<RecordedFile>('../../../content/lessons/*/recorded.*.json', { import: 'default' }),
  ).map(([path, load]) => [path.replace(FOLDER, ''), load]),
);

/** Rejects if the file cannot be fetched. A workspace in a language that we do not have gets the English. */
export async function recordedRunOf(lesson: Workspace['lesson']): Promise<RecordedRun> {
  const load =
    files.get(`${lesson?.id}/recorded.${lesson?.language}.json`) ??
    files.get(`${lesson?.id}/recorded.en.json`);
  if (!lesson || !load) throw new Error(`There is no recording of the lesson “${lesson?.id}”`);
  return unpack((await load())[lesson.code]);
}
