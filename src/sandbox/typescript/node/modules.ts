// Node's built-in modules, as far as scripts here have them. Importing another name from one is an error.
import { v4 as randomUUID } from '@langchain/core/utils/uuid';
import { assert } from './assert';
import { readline, readlinePromises } from './readline';
import { util } from './util';

const timers = {
  setTimeout: <T>(ms?: number, value?: T): Promise<T | undefined> =>
    new Promise((resolve) => setTimeout(() => resolve(value), ms)),
};

/** Each module under both of its names, and as its own default export. */
export const asBuiltIns = (modules: Record<string, object>): Record<string, object> =>
  Object.fromEntries(
    Object.entries(modules).flatMap(([name, module]) =>
      [`node:${name}`, name].map((specifier) => [
        specifier,
        { ...module, default: module, __esModule: true },
      ]),
    ),
  );

export const builtIns = asBuiltIns({
  assert,
  crypto: { randomUUID: (): string => randomUUID() },
  readline,
  'readline/promises': readlinePromises,
  'timers/promises': timers,
  util,
});
