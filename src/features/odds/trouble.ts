import { errorMessage } from '../../kernel/json';
import { NotRecorded } from '../../kernel/open-model';
import { NoOdds, type NoOddsReason } from './odds';

/** Why there are no odds to show. */
export type Trouble =
  { code: NoOddsReason | 'no-question' | 'not-recorded' } | { code: 'failed'; detail: string };

export function troubleOf(error: unknown): Trouble {
  if (error instanceof NoOdds) return { code: error.reason };
  return error instanceof NotRecorded
    ? { code: 'not-recorded' }
    : { code: 'failed', detail: errorMessage(error) };
}
