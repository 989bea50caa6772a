// `npm run record`: plays the lessons to the page's own engine, and writes their recordings.
import { writeFileSync } from 'node:fs';
import { test } from 'vitest';
import { COURSE, lessonIn } from '../../src/content/lessons';
import { DEFAULT_MODEL } from '../../src/features/local-model/catalog';
import { LANGUAGES } from '../../src/kernel/language';
import { CODE_LANGUAGES } from '../../src/kernel/source-file';
import { loadEngine } from '../model/load';
import { perform } from './perform';
import { tape } from './tape';

const engine = await loadEngine();

/** One entry of each list to a line, so that a new recording can be compared with the last. */
function fileText(runs): string {
  const fieldText = ([name, value]) =>
    `"${name}":${Array.isArray(value) ? `[${value.map((entry) => `\n${JSON.stringify(entry)}`)}]` : JSON.stringify(value)}`;
  const runText = (run) =>
    Object.entries(run)
      .filter(([, value]) => value)
      .map(fieldText)
      .join(',\n');
  return `{${Object.entries(runs)
    .map(([code, run]) => `"${code}":{\n${runText(run)}}`)
    .join(',\n')}}\n`;
}

for (const folder of COURSE)
  test.each(LANGUAGES)(`${folder.id} in %s`, async (language) => {
    const runs = {};
    for (const code of CODE_LANGUAGES) {
      const lesson = lessonIn(folder, code, language);
      const { model, inside, packed } = tape(engine, DEFAULT_MODEL.name, !!lesson.recorded);
      const { tried, measured } = await perform(lesson, model, inside);
      runs[code] = { model: DEFAULT_MODEL.name, tried, measured, ...packed() };
    }
    const name = `${String(folder.number).padStart(2, '0')}-${folder.id}`;
    const path = `src/content/lessons/${name}/recorded.${language}.json`;
    writeFileSync(path, fileText(runs));
  });
