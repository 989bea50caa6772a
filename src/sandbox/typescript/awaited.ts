// An SDK's own promises and streams leave no line of the user's in a stack trace, so files say what they await.
import type { Failure, SourceLocation } from '../../kernel/failure';
import type { Channel } from '../shared/channel';
import { activity } from './activity';
import { exceptionFailure, locate } from './exception';

export interface Waits {
  begin: (line: number) => SourceLocation;
  /** It is not reached if the `await` throws. */
  end: <T>(wait: SourceLocation, value: T) => T;
}

const unfinished = new WeakMap<Channel, Set<SourceLocation>>();

function currentWaits(): Set<SourceLocation> {
  const { channel } = activity;
  const waits = (channel && unfinished.get(channel)) ?? new Set();
  if (channel) unfinished.set(channel, waits);
  return waits;
}

export const waitsIn = (file: string): Waits => ({
  begin(line) {
    const wait = { file, line };
    currentWaits().add(wait);
    return wait;
  },
  end(wait, value) {
    currentWaits().delete(wait);
    return value;
  },
});

/** The user's line in the error's stack, or else the latest `await` that has given no value. */
export const lineOf = (error: Error): SourceLocation | undefined =>
  locate(error) ?? [...currentWaits()].at(-1);

export function uncaughtFailure(thrown: unknown): Failure {
  const failure = exceptionFailure(thrown);
  return thrown instanceof Error ? { ...failure, location: lineOf(thrown) } : failure;
}
