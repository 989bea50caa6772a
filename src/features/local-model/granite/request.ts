// What a Chat Completions body asks of the model, besides its prompt.
import * as z from 'zod/mini';
import { asList, asObject, type JsonObject } from '../../../kernel/json';
import { RUNNERS_UP } from '../engine-api';
import { CALL_OPEN } from './reply-parser';
import type { Sampling } from './sampling';

const number = (min: number, max = Infinity): z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniNumber>> =>
  z.nullish(z.number().check(z.gte(min), z.lte(max)));

const schema = z.object({
  messages: z.array(z.object({ role: z.string() })).check(z.minLength(1)),
  stream: z.nullish(z.boolean()),
  temperature: number(0),
  top_p: number(0, 1),
  top_k: number(0),
  min_p: number(0, 1),
  seed: number(-Infinity),
  max_tokens: number(-1),
  max_completion_tokens: number(-1),
  top_logprobs: number(0, 20),
  stop: z.nullish(z.union([z.string(), z.array(z.string())])),
  parallel_tool_calls: z.nullish(z.boolean()),
  tool_choice: z.nullish(
    z.union([z.enum(['auto', 'none', 'required']), z.object({ function: z.object({ name: z.string() }) })]),
  ),
});

export interface WritingRequest {
  streams: boolean;
  sampling: Sampling;
  maxTokens: number;
  runnersUp: number;
  stops: string[];
  /** How many calls the reply may hold. */
  maxCalls: number;
  /** Tags are read as calls only where tools were offered. */
  hasTools: boolean;
  /** What the reply must begin with. */
  opening: string;
}

/** Whether it asks for a grammar, a penalty or several replies, which only llama.cpp can give. */
export const needsLlamaCpp = (body: JsonObject): boolean =>
  (asObject(body.response_format).type ?? 'text') !== 'text' ||
  ['grammar', 'json_schema', 'presence_penalty', 'frequency_penalty'].some((field) => body[field]) ||
  ['n', 'repeat_penalty'].some((field) => (body[field] ?? 1) !== 1) ||
  Object.keys(body.logit_bias ?? {}).length > 0;

function openingFor(choice: z.infer<typeof schema>['tool_choice'], tools: unknown[]): string {
  if (!choice || choice === 'auto' || choice === 'none') return '';
  if (!tools.length) throw new Error('tool_choice demands a call, but there are no tools');
  if (choice === 'required') return CALL_OPEN;
  const name = JSON.stringify(choice.function.name);
  if (!tools.some((tool) => asObject(asObject(tool).function).name === choice.function.name))
    throw new Error(`tool_choice names ${name}, which is not in tools`);
  return `${CALL_OPEN}\n{"name": ${name},`;
}

export function readRequest(body: JsonObject): WritingRequest {
  const { data, error } = schema.safeParse(body);
  if (!data) throw new Error(`The request’s ${error.issues[0]?.path.join('.')} is missing or not valid`);
  const tools = asList(body.tools);
  const maxTokens = data.max_completion_tokens ?? data.max_tokens ?? -1;
  const isOneCall = data.parallel_tool_calls === false || asObject(data.tool_choice).function;
  return {
    streams: data.stream === true,
    sampling: {
      // So small a model soon loses its way when it samples, so it does only when asked to.
      temperature: data.temperature ?? 0,
      topK: data.top_k ?? undefined,
      topP: data.top_p ?? undefined,
      minP: data.min_p ?? undefined,
      seed: data.seed ?? undefined,
    },
    maxTokens: maxTokens > 0 ? maxTokens : Infinity,
    runnersUp: data.top_logprobs ?? RUNNERS_UP,
    stops: [data.stop ?? []].flat().filter(Boolean),
    maxCalls: data.tool_choice === 'none' ? 0 : isOneCall ? 1 : Infinity,
    hasTools: tools.length > 0,
    opening: openingFor(data.tool_choice, tools),
  };
}
