import { errorMessage } from '../../../kernel/json';
import { NotRecorded } from '../../../kernel/open-model';
import { describeFailure } from '../../../playground/common/describe-failure';
import type { Strings } from '../../../playground/strings';
import { shorten } from '../../../ui/format';
import { LocalModelError } from '../../local-model/feature';
import { TemplateError } from '../template/template-file';
import type { en } from './strings';

/** Why the model or file of this name gave no prompt. */
export function describeProblem(page: Strings, words: typeof en.reads, name: string, error: unknown): string {
  if (error instanceof NotRecorded) return words.notRecorded;
  if (error instanceof LocalModelError)
    return `${describeFailure(page, { code: 'local-model', subject: error.code })} ${error.detail}`;
  const detail = shorten(errorMessage(error), 500);
  return error instanceof TemplateError
    ? words.problems[error.problem](name, detail)
    : words.failed(name, detail);
}
