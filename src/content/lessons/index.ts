import type { Language } from '../../kernel/language';
import type { CodeLanguage, SourceFile } from '../../kernel/source-file';
import { sayIn, translate } from '../translate';
import type { Lesson, LessonSource } from './lesson';
import { wordingWith } from './wording';

const sources = import.meta.glob<LessonSource>('./*/lesson.ts', { import: 'default', eager: true });
const texts = import.meta.glob<string>(['./*/*.md', './*/code/*.{ts,py}'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

export interface LessonFolder extends LessonSource {
  id: string;
  number: number;
  text: (path: string) => string | undefined;
}

export const COURSE: LessonFolder[] = Object.entries(sources)
  .map(([path, source]) => {
    const [, folder = '', number, id = ''] = /^(\.\/(\d+)-(.+)\/)lesson\.ts$/.exec(path) ?? [];
    return { ...source, id, number: Number(number), text: (name: string) => texts[folder + name] };
  })
  .sort((a, b) => a.number - b.number);

export const findFolder = (id: string): LessonFolder | undefined => COURSE.find((each) => each.id === id);

/** Keeps one side of each `[[TypeScript||Python]]`, and the `::: typescript` or the `::: python` blocks. */
const proseFor = (prose: string, code: CodeLanguage): string =>
  prose
    .replace(/^::: (\w+)\s*\n(.*?)^:::\s*$/gms, (_, only: string, block: string) =>
      only === code ? block : '',
    )
    .replace(/\[\[(.*?)\|\|(.*?)\]\](?!\])/gs, code === 'python' ? '$2' : '$1');

/** `language` is the page's, and `workLanguage` the one that the learner's workspace was made in. */
export function lessonIn(
  { id, number, file = 'tools', given = [], chinese, plan, text }: LessonFolder,
  code: CodeLanguage,
  language: Language,
  workLanguage = language,
): Lesson {
  const extension = code === 'python' ? 'py' : 'ts';
  const translated = (source: string): string => translate(source, workLanguage, chinese);
  const fileOf = (name: string, source = ''): SourceFile => ({
    name: `${name}.${extension}`,
    source: translated(source),
  });
  const givenFiles = given.map((name) => fileOf(name, text(`code/${name}.${extension}`)));
  const solution = text(`code/solution.${extension}`);
  const wording = wordingWith(sayIn(language), sayIn(workLanguage), code);
  const { lines = {}, question, replies, start, ...planned } = plan(wording);
  const scripts = [...(replies ? [{ question, replies }] : []), ...(start?.scripts ?? [])];
  return {
    solution: {},
    ...planned,
    start: { ...start, question, scripts },
    id,
    number,
    code,
    workLanguage,
    lines: Object.fromEntries(Object.entries(lines).map(([name, piece]) => [name, translated(piece)])),
    prose: proseFor(text(`${language}.md`) ?? '', code),
    startFiles: [...givenFiles, fileOf(file, text(`code/start.${extension}`))],
    solutionFiles: solution ? [...givenFiles, fileOf(file, solution)] : undefined,
  };
}
