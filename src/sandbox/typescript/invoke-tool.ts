import type { BaseStore } from '@langchain/langgraph-checkpoint';
import { withPlainNumbers } from '../../kernel/exact-number';
import { tooPreciseFailure, tooPreciseIn } from '../../kernel/script/too-precise';
import type { JsonObject } from '../../kernel/json';
import type { ToolOutcome } from '../../kernel/tool';
import type { ToolCall } from '../protocol';
import { exceptionFailure } from './exception';
import { isTool, type LangChainTool } from './langchain-tool';
import { asContent, isCommand, outcomeOf, steersGraph } from './outcome';
import type { Run } from './sdk-tools';
import { toolRuntime } from './tool-runtime';

export async function invokeTool(
  tool: LangChainTool | Run,
  call: ToolCall,
  store: BaseStore,
): Promise<ToolOutcome> {
  const { callId, args } = call;
  const [tooPrecise] = tooPreciseIn(args);
  if (tooPrecise) return { failure: tooPreciseFailure(tooPrecise) };
  try {
    if (!isTool(tool))
      return { content: asContent(await tool(withPlainNumbers(args) as JsonObject, callId)) };
    const runnable: { invoke: (input: never, runtime: object) => Promise<unknown> } = tool;
    const toolCall = { type: 'tool_call', id: callId, name: tool.name, args: withPlainNumbers(args) };
    const output = await runnable.invoke(toolCall as never, toolRuntime(call, store));
    if (isCommand(output) && steersGraph(output))
      console.warn('A Command’s goto and further messages take effect only under Run script.');
    return outcomeOf(output, callId);
  } catch (error) {
    return { failure: exceptionFailure(error) };
  }
}
