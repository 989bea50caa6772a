// What the runtime itself holds; `kernel/script/npm-packages.ts` lists the rest. Released names stay for ever.
import * as messages from '@langchain/core/messages';
import * as runnables from '@langchain/core/runnables';
import * as tools from '@langchain/core/tools';
import * as functionCalling from '@langchain/core/utils/function_calling';
import * as acorn from 'acorn';
import * as zod from 'zod';
import * as zodToJsonSchema from 'zod-to-json-schema';
import * as zod3 from 'zod/v3';
import * as asyncHooks from './async-context/async-hooks';
import { nodeModules } from './folder/modules';
import { builtIns } from './node/modules';
import * as toolglass from './toolglass';

export type Packages = ReadonlyMap<string, object>;

const asPackages = (modules: Record<string, object>): Packages =>
  new Map(Object.entries(modules).map(([name, exports]) => [name, { ...exports, __esModule: true }]));

export const toolPackages = asPackages({
  '@langchain/core/tools': tools,
  '@langchain/core/messages': messages,
  '@langchain/core/runnables': runnables,
  '@langchain/core/utils/function_calling': functionCalling,
  toolglass,
  zod,
  'zod/v3': zod3,
  'zod/v4': zod,
  'zod-to-json-schema': zodToJsonSchema,
  acorn,
  'node:async_hooks': asyncHooks,
  async_hooks: asyncHooks,
  ...nodeModules,
  ...builtIns,
});
