import { RunnableToolLike } from '@langchain/core/runnables';
import { StructuredTool } from '@langchain/core/tools';

export type LangChainTool = StructuredTool | RunnableToolLike;

export const isTool = (value: unknown): value is LangChainTool =>
  value instanceof StructuredTool || value instanceof RunnableToolLike;
