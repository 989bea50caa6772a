// For tests that load files in their own thread, with no sandbox.
import * as langgraph from '@langchain/langgraph';
import * as langchain from 'langchain';
import { toolPackages } from '../../src/sandbox/typescript/tool-packages';

export const scriptPackages = new Map<string, object>([
  ...toolPackages,
  ['langchain', { ...langchain, __esModule: true }],
  ['@langchain/langgraph', { ...langgraph, __esModule: true }],
]);
