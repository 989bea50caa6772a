import { dequal } from 'dequal/lite';
import { SOLVED, type Lesson } from '../../content/lessons/lesson';
import { LANGUAGES, type Language } from '../../kernel/language';
import type { SourceFile } from '../../kernel/source-file';
import { createWorkspace, type Workspace } from '../../kernel/workspace';

export const workLanguageOf = ({ lesson }: Workspace): Language =>
  LANGUAGES.find((language) => language === lesson?.language) ?? 'en';

export const startOf = ({ id, number, title, code, workLanguage, start, startFiles }: Lesson): Workspace =>
  createWorkspace({
    ...start,
    name: `${number}. ${title}`,
    files: startFiles,
    lesson: { id, code, language: workLanguage },
  });

/** The solution's code and settings, before any of its moves. */
export function solutionOf(lesson: Lesson): Workspace {
  const start = startOf(lesson);
  return {
    ...start,
    files: lesson.solutionFiles ?? lesson.startFiles,
    settings: { ...start.settings, ...lesson.solution.settings },
    ...lesson.feature?.solve(start),
  };
}

/** Whether the files hold something that the lesson could not give back. */
export const hasOwnCode = (files: SourceFile[], { startFiles, solutionFiles }: Lesson): boolean =>
  !dequal(files, startFiles) && !dequal(files, solutionFiles);

export const wasSolved = (workspace: Workspace, { feature }: Lesson): boolean =>
  workspace.conversations.some(({ id }) => id.startsWith(SOLVED)) || !!feature?.wasSolved(workspace);
