// Every tool that a script runs is told to the page, and a held one waits for the page's word first.
import { ToolMessage } from '@langchain/core/messages';
import { Runnable, RunnableToolLike } from '@langchain/core/runnables';
import { StructuredTool } from '@langchain/core/tools';
import { asObject, asText } from '../../kernel/json';
import { activity } from './activity';
import { exceptionFailure } from './exception';
import type { LangChainTool } from './langchain-tool';
import { McpTool } from './mcp-tool';
import { outcomeOf, savedText } from './outcome';
import { currentSite, runningTool } from './site';

type Run = (this: LangChainTool, input: unknown, config?: unknown, ...rest: unknown[]) => Promise<unknown>;

const reported = (run: Run): Run =>
  async function (input, config, ...rest) {
    const { channel } = activity;
    const { name, description = '' } = this;
    if (channel?.purpose === 'call' && channel.holds(name, description))
      throw new Error(`${name} asks before running, so only a tool that asks too may run it.`);
    if (channel?.purpose !== 'run') return run.call(this, input, config, ...rest);
    const isToolCall = asObject(input).type === 'tool_call';
    const toolCall = isToolCall ? input : asObject(config).toolCall;
    const callId = asText(asObject(toolCall).id);
    const invocation = {
      name,
      callId: toolCall === runningTool.getStore()?.toolCall ? '' : callId,
      input: savedText(isToolCall ? asObject(input).args : input) ?? 'null',
    };
    const start = { ...invocation, site: currentSite() };

    if (channel.holds(name, description)) {
      const verdict = await channel.ask({
        kind: 'tool',
        ...start,
        description,
        isLent: this instanceof McpTool,
      })();
      if (verdict.kind !== 'allowed') {
        const content = 'text' in verdict ? verdict.text : '';
        return callId ? new ToolMessage({ content, name, tool_call_id: callId, status: 'error' }) : content;
      }
    }
    const finish = channel.beginUse(start);
    try {
      const output = await runningTool.run({ invocation, toolCall }, () =>
        run.call(this, input, config, ...rest),
      );
      finish(outcomeOf(output, callId));
      return output;
    } catch (error) {
      // LangGraph throws an interrupt, or a command for the parent graph, through the tool.
      finish(asObject(error).is_bubble_up ? undefined : { failure: exceptionFailure(error) });
      throw error;
    }
  };

export function reportEveryUse(): void {
  // Every way to run such a tool ends in `call`.
  Object.assign(StructuredTool.prototype, { call: reported(StructuredTool.prototype.call as Run) });
  Object.assign(RunnableToolLike.prototype, { invoke: reported(RunnableToolLike.prototype.invoke as Run) });
  // A runnable's `asTool()` would go straight to that runnable for these. The base class's use `invoke`.
  for (const method of ['batch', 'stream', '_streamIterator', 'transform'] as const)
    Object.assign(RunnableToolLike.prototype, { [method]: Runnable.prototype[method] });
}
