import type { Failure } from '../../kernel/failure';
import type { LocalModelErrorCode } from '../../kernel/failure-subjects';
import { errorMessage } from '../../kernel/json';

/** A failure to show to the user: `code` is translated, `detail` is technical text shown as it is. */
export class LocalModelError extends Error {
  override readonly name = 'LocalModelError';

  constructor(
    readonly code: LocalModelErrorCode,
    readonly detail = '',
  ) {
    super(detail ? `${code}: ${detail}` : code);
  }
}

export const localFailure = (error: unknown): Failure =>
  error instanceof LocalModelError
    ? { code: 'local-model', subject: error.code, detail: error.detail }
    : { code: 'local-model', subject: 'load-failed', detail: errorMessage(error) };
