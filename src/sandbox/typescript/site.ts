// Where in a script something happens.
import { AsyncLocalStorageProviderSingleton } from '@langchain/core/singletons';
import { asObject, compact } from '../../kernel/json';
import type { Site } from '../../kernel/script/hold';

/** Ask before the first `await`, or after any: the answer follows the code. */
export function currentSite(): Site {
  const node = asObject(
    asObject(AsyncLocalStorageProviderSingleton.getRunnableConfig()).metadata,
  ).langgraph_node;
  return compact({ node: typeof node === 'string' ? node : undefined });
}
