import { compact, type JsonObject } from '../../kernel/json';
import type { Message, ModelRequest, WireCall } from '../../kernel/model';
import { partsOf, type Part } from '../../kernel/parts';
import { sentSpec, strictOf, type Target } from '../wire-format';
import { isCall } from './items';

export const callItem = ({ id, name, arguments: text }: WireCall): JsonObject => ({
  type: 'function_call',
  call_id: id,
  name,
  arguments: text,
});

function inputBlock(part: Part): JsonObject {
  if (part.type === 'opaque') return part.block;
  if (part.type === 'image')
    return compact({ type: 'input_image', image_url: part.url, detail: part.detail });
  return { type: 'input_text', text: part.text };
}

const replyItem = (part: Part): JsonObject =>
  part.type === 'text' ? { role: 'assistant', content: part.text } : inputBlock(part);

function encodeMessage(message: Message): JsonObject[] {
  const { role } = message;
  const content = message.parts?.map(inputBlock) ?? message.content;
  if (message.role === 'tool')
    return [{ type: 'function_call_output', call_id: message.callId, output: content }];
  if (message.role !== 'assistant') return [{ role, content }];

  const calls = message.calls.map(callItem);
  const received = message.echo?.items;
  // A script's history may hold the reasoning of another format.
  if (!received?.some(({ type }) => type === 'reasoning'))
    return [...partsOf(message).map(replyItem), ...calls];
  // A reasoning item is refused unless the items that followed it come back too, in their order.
  const items = received.map((item) =>
    item.type === 'function_call' ? { ...item, ...calls.shift() } : (isCall(item) && calls.shift()) || item,
  );
  return [...items, ...calls];
}

function encodeTools(request: ModelRequest): JsonObject {
  const { tools, toolChoice, parallelToolCalls } = request;
  if (!tools.length) return {};
  return {
    // This API takes an unset `strict` as true, which makes every optional parameter required.
    tools: tools.map((spec) => ({
      type: 'function',
      ...sentSpec(spec),
      strict: strictOf(request, spec) ?? false,
    })),
    tool_choice: typeof toolChoice === 'object' ? { type: 'function', name: toolChoice.name } : toolChoice,
    parallel_tool_calls: parallelToolCalls,
  };
}

const encodeOutput = ({ name = 'response', ...output }: NonNullable<ModelRequest['output']>): JsonObject =>
  output.schema ? { type: 'json_schema', name, strict: false, ...output } : { type: 'json_object' };

/** Stateless: the server stores nothing, so reasoning travels back encrypted. */
export const encodeResponses = (request: ModelRequest, target: Target): JsonObject =>
  compact({
    model: target.model,
    input: request.messages.flatMap(encodeMessage),
    ...encodeTools(request),
    temperature: request.temperature,
    max_output_tokens: request.maxTokens,
    top_p: request.topP,
    reasoning: request.reasoningEffort && { effort: request.reasoningEffort },
    text: request.output && { format: encodeOutput(request.output) },
    store: false,
    include: ['reasoning.encrypted_content'],
    stream: request.stream,
  });
