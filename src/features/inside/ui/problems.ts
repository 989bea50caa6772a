import { errorMessage } from '../../../kernel/json';
import { NotRecorded } from '../../../kernel/open-model';
import { shorten } from '../../../ui/format';
import { TemplateError } from '../template/template-file';
import type { en } from './strings';

/** Why the model or file of this name gave no prompt. */
export function describeProblem(words: typeof en.reads, name: string, error: unknown): string {
  if (error instanceof NotRecorded) return words.notRecorded;
  const detail = shorten(errorMessage(error), 500);
  return error instanceof TemplateError
    ? words.problems[error.problem](name, detail)
    : words.failed(name, detail);
}
