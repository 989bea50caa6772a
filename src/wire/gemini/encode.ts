import { asList, asObject, asText, compact, type JsonObject } from '../../kernel/json';
import type { Message, ModelRequest } from '../../kernel/model';
import { partsOf } from '../../kernel/parts';
import { sentSpec } from '../wire-format';
import { blockOf, callBlock } from './blocks';

const MODES = { auto: 'AUTO', none: 'NONE', required: 'ANY' };
const LEVELS = ['minimal', 'low', 'medium', 'high'];

export const thinkingLevelOf = ({ reasoningEffort }: ModelRequest): string | undefined =>
  LEVELS.find((level) => level === reasoningEffort)?.toUpperCase();

const answerIn = (blocks: JsonObject[]): string =>
  blocks.map(({ text, thought }) => (thought ? '' : asText(text))).join('');

function blocksOf(message: Message): JsonObject[] {
  if (message.role === 'tool') {
    const { callId, name, content, isError } = message;
    const response = { [isError ? 'error' : 'output']: content };
    return [{ functionResponse: compact({ id: callId || undefined, name, response }) }];
  }
  const said = partsOf(message).map(blockOf);
  if (message.role !== 'assistant') return said;

  const calls = message.calls.map(callBlock);
  const received = asList(message.echo?.fields?.parts).map(asObject);
  if (!received.length) return [...said, ...calls];
  // Text that has changed since, as at a stop sequence, has no signature any more.
  const isAsReceived = answerIn(received) === answerIn(said);
  const signed = isAsReceived ? received : [...said, ...received.filter((block) => block.functionCall)];
  // Each signature stays on its block. A call takes its repairs, and one that was withheld is left out.
  const blocks = signed.flatMap((block): JsonObject[] =>
    block.functionCall ? calls.splice(0, 1).map((call) => ({ ...block, ...call })) : [block],
  );
  return [...blocks, ...calls];
}

/** Gemini wants all the results of a reply in one turn, and refuses a turn with nothing in it. */
function contentsOf(messages: Message[]): JsonObject[] {
  const contents: { role: string; parts: JsonObject[] }[] = [];
  for (const [index, message] of messages.entries()) {
    const parts = blocksOf(message);
    if (message.role === 'tool' && messages[index - 1]?.role === 'tool')
      contents.at(-1)?.parts.push(...parts);
    else if (parts.length) contents.push({ role: message.role === 'assistant' ? 'model' : 'user', parts });
  }
  return contents;
}

function encodeTools({ tools, toolChoice }: ModelRequest): JsonObject {
  if (!tools.length) return {};
  // `parameters` takes only a part of OpenAPI, and refuses such keywords as `additionalProperties`.
  const functionDeclarations = tools
    .map(sentSpec)
    .map(({ parameters, ...named }) => ({ ...named, parametersJsonSchema: parameters }));
  const functionCallingConfig =
    typeof toolChoice === 'object'
      ? { mode: 'ANY', allowedFunctionNames: [toolChoice.name] }
      : toolChoice && { mode: MODES[toolChoice] };
  return {
    tools: [{ functionDeclarations }],
    toolConfig: functionCallingConfig && { functionCallingConfig },
  };
}

/** Gemini has one place for system messages, wherever they stood. */
export function encodeGemini(request: ModelRequest): JsonObject {
  const { messages, output } = request;
  const system = messages.filter(({ role }) => role === 'system').flatMap(blocksOf);
  return compact({
    systemInstruction: system.length ? { parts: system } : undefined,
    contents: contentsOf(messages.filter(({ role }) => role !== 'system')),
    ...encodeTools(request),
    generationConfig: compact({
      temperature: request.temperature,
      topP: request.topP,
      seed: request.seed,
      maxOutputTokens: request.maxTokens,
      stopSequences: request.stop,
      responseMimeType: output && 'application/json',
      responseJsonSchema: output?.schema,
      // The model thinks and bills for it anyway, so the trace may as well show a summary.
      thinkingConfig: compact({ includeThoughts: true, thinkingLevel: thinkingLevelOf(request) }),
    }),
  });
}
