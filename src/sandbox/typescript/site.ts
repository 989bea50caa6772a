// Where in a script something happens.
import { AsyncLocalStorageProviderSingleton } from '@langchain/core/singletons';
import { asObject, compact } from '../../kernel/json';
import type { Site } from '../../kernel/script/hold';
import { AsyncLocalStorage } from './async-context/async-hooks';
import { bindCallbacks } from './async-context/frames';

interface RunningTool {
  invocation: NonNullable<Site['within']>;
  /** What it was given, and hands on to other tools if it passes them its config. */
  toolCall?: unknown;
}

export const runningTool = new AsyncLocalStorage<RunningTool>();

/** LangChain then hands its config to nested runnables, as it does in Node. */
export function followAsyncCode(): void {
  bindCallbacks();
  AsyncLocalStorageProviderSingleton.initializeGlobalInstance(new AsyncLocalStorage());
}

export function currentSite(): Site {
  const { metadata } = asObject(AsyncLocalStorageProviderSingleton.getRunnableConfig());
  const node = asObject(metadata).langgraph_node;
  return compact({
    within: runningTool.getStore()?.invocation,
    node: typeof node === 'string' ? node : undefined,
  });
}
