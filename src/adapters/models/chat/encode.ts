import { compact, type JsonObject } from '../../../core/json';
import type { Message, ModelRequest } from '../../../core/model';
import { toOpenAiTool } from '../../../core/tool';
import { mayEcho, type Target } from '../wire-format';

function encodeMessage(message: Message, legacy: boolean, target: Target): JsonObject {
  const { role, content } = message;
  if (message.role === 'tool') {
    return legacy
      ? { role: 'function', name: message.name, content }
      : { role, tool_call_id: message.callId, content };
  }
  if (message.role !== 'assistant') return { role, content };

  const echoes = mayEcho(message.echo, target);
  const calls = message.calls.map(({ id, name, arguments: text, echo }) => ({
    id,
    type: 'function',
    function: { name, arguments: text },
    ...(echoes && echo),
  }));
  return {
    role,
    content: content || null,
    ...(echoes && message.echo?.fields),
    ...(calls[0] && (legacy ? { function_call: calls[0].function } : { tool_calls: calls })),
  };
}

/** Lets the last result stand as the assistant's answer wherever a question follows it. */
const withResultsAnswered = (messages: Message[]): Message[] =>
  messages.flatMap((message, index): Message[] =>
    message.role === 'tool' && messages[index + 1]?.role === 'user'
      ? [message, { role: 'assistant', content: message.content || '…', calls: [] }]
      : [message],
  );

/** Servers refuse an empty tool list, and any option about tools without one. */
function encodeTools({
  tools,
  legacyFunctions,
  toolChoice,
  parallelToolCalls,
  strict,
}: ModelRequest): JsonObject {
  if (!tools.length) return {};
  if (legacyFunctions)
    return { functions: tools, function_call: toolChoice === 'required' ? undefined : toolChoice };
  return {
    tools: tools.map((spec) => toOpenAiTool(spec, strict)),
    tool_choice: typeof toolChoice === 'object' ? { type: 'function', function: toolChoice } : toolChoice,
    parallel_tool_calls: parallelToolCalls,
  };
}

export const encodeChat = (request: ModelRequest, target: Target): JsonObject =>
  compact({
    model: target.model,
    messages: (target.answersEveryResult ? withResultsAnswered(request.messages) : request.messages).map(
      (message) => encodeMessage(message, request.legacyFunctions ?? false, target),
    ),
    ...encodeTools(request),
    stop: request.stop,
    temperature: request.temperature,
    [target.tokenLimitField ?? 'max_tokens']: request.maxTokens,
    stream: request.stream,
    stream_options: request.stream ? { include_usage: true } : undefined,
  });
