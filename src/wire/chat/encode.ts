import { compact, type JsonObject } from '../../kernel/json';
import type { Message, ModelRequest } from '../../kernel/model';
import { toOpenAiTool } from '../../kernel/tool';
import { sentSpec, strictOf, type Target } from '../wire-format';
import { contentField } from './blocks';

export function encodeMessage(message: Message, legacy = false): JsonObject {
  const { role } = message;
  const content = contentField(message);
  if (message.role === 'tool') {
    return legacy
      ? { role: 'function', name: message.name, content }
      : { role, tool_call_id: message.callId, content };
  }
  if (message.role !== 'assistant') return { role, content };

  const calls = message.calls.map(({ id, name, arguments: text, echo }) => ({
    id,
    type: 'function',
    function: { name, arguments: text },
    ...echo,
  }));
  return {
    role,
    content: content || null,
    ...message.echo?.fields,
    ...(calls[0] && (legacy ? { function_call: calls[0].function } : { tool_calls: calls })),
  };
}

/** Servers refuse an empty tool list, and any option about tools without one. */
function encodeTools(request: ModelRequest): JsonObject {
  const { tools, legacyFunctions, toolChoice, parallelToolCalls } = request;
  if (!tools.length) return {};
  const specs = tools.map(sentSpec);
  const choice = typeof toolChoice === 'object' ? { name: toolChoice.name } : toolChoice;
  if (legacyFunctions) return { functions: specs, function_call: choice === 'required' ? undefined : choice };
  return {
    tools: specs.map((spec) => toOpenAiTool(spec, strictOf(request, spec))),
    tool_choice: typeof choice === 'object' ? { type: 'function', function: choice } : choice,
    parallel_tool_calls: parallelToolCalls,
  };
}

const encodeOutput = ({ name = 'response', ...output }: NonNullable<ModelRequest['output']>): JsonObject =>
  output.schema ? { type: 'json_schema', json_schema: { name, ...output } } : { type: 'json_object' };

export const encodeChat = (request: ModelRequest, target: Target): JsonObject =>
  compact({
    model: target.model,
    messages: request.messages.map((message) => encodeMessage(message, request.legacyFunctions)),
    ...encodeTools(request),
    stop: request.stop,
    temperature: request.temperature,
    [target.tokenLimitField ?? 'max_tokens']: request.maxTokens,
    top_p: request.topP,
    seed: request.seed,
    reasoning_effort: request.reasoningEffort,
    response_format: request.output && encodeOutput(request.output),
    stream: request.stream,
    stream_options: request.stream ? { include_usage: true } : undefined,
  });
