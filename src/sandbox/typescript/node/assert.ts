// The strict checks of Node's `assert`.
import { dequal } from 'dequal';
import { show } from '../exception';

type Message = string | Error | undefined;

class AssertionError extends Error {
  override name = 'AssertionError';
  code = 'ERR_ASSERTION';
}

function fail(message: Message = 'Failed'): never {
  throw message instanceof Error ? message : new AssertionError(message);
}

function ok(value: unknown, message?: Message): void {
  if (!value) fail(message ?? `The expression evaluated to a falsy value: ${show(value)}`);
}

const comparing =
  (holds: (actual: unknown, expected: unknown) => boolean, relation: string) =>
  (actual: unknown, expected: unknown, message?: Message): void => {
    if (!holds(actual, expected)) fail(message ?? `Expected ${show(actual)} ${relation} ${show(expected)}`);
  };

export const assert = Object.assign(ok, {
  AssertionError,
  fail,
  ok,
  strictEqual: comparing(Object.is, 'to be'),
  notStrictEqual: comparing((a, b) => !Object.is(a, b), 'not to be'),
  deepStrictEqual: comparing(dequal, 'to equal'),
});
