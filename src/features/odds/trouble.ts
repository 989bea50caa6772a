import type { Failure } from '../../kernel/failure';
import { errorMessage } from '../../kernel/json';
import { NotRecorded } from '../../kernel/open-model';
import { LocalModelError } from '../local-model/feature';
import { NoOdds, type NoOddsReason } from './odds';

/** Why there are no odds to show. */
export type Trouble =
  | { code: NoOddsReason | 'no-question' | 'not-recorded' }
  /** `known` is a cause that the page has words for. */
  | { code: 'failed'; detail: string; known?: Failure };

export function troubleOf(error: unknown): Trouble {
  if (error instanceof NoOdds) return { code: error.reason };
  if (error instanceof NotRecorded) return { code: 'not-recorded' };
  if (error instanceof LocalModelError)
    return { code: 'failed', detail: error.detail, known: { code: 'local-model', subject: error.code } };
  return { code: 'failed', detail: errorMessage(error) };
}
