// The tool objects of SDKs other than LangChain. They are plain objects, known by their fields.
import { asList, asObject, asText, errorMessage, type JsonObject } from '../../kernel/json';
import type { ToolOrigin } from '../../kernel/tool';
import { Refusal } from './exception';
import type { PlainFunction } from './plain-functions';

export type Run = (args: JsonObject, callId: string) => unknown;

export interface SdkTool extends Pick<ToolOrigin, 'library' | 'withheld'> {
  /** As the user's code holds it. */
  value: unknown;
  name: string;
  description: unknown;
  run?: Run;
}

const functionIn = (holder: unknown, key: string): PlainFunction | undefined => {
  const value = asObject(holder)[key];
  return typeof value === 'function' ? (value.bind(holder) as PlainFunction) : undefined;
};

const mismatch = (detail: string): Refusal => new Refusal({ code: 'schema-mismatch', detail });

function parsed(parse: PlainFunction | undefined, input: unknown): unknown {
  try {
    return parse ? parse(input) : input;
  } catch (error) {
    throw mismatch(errorMessage(error));
  }
}

/** The AI SDK takes a Standard Schema such as zod's, its own `jsonSchema()`, or a function that gives that. */
async function validated(schema: unknown, args: JsonObject): Promise<unknown> {
  const standard: unknown = Object(schema)['~standard'];
  const own: unknown = standard ?? (typeof schema === 'function' ? schema() : schema);
  const { value, issues, error } = asObject((await functionIn(own, 'validate')?.(args)) ?? { value: args });
  const lines = asList(issues)
    .map(asObject)
    .map(({ path, message }) => `${asList(path).join('.')}: ${asText(message)}`);
  if (issues || error) throw mismatch(lines.join('\n') || errorMessage(error));
  return value;
}

/** A generator's earlier values are only progress. */
async function lastOf(result: unknown): Promise<unknown> {
  if (!(Symbol.asyncIterator in Object(result))) return result;
  let last: unknown;
  for await (const value of result as AsyncIterable<unknown>) last = value;
  return last;
}

function ofAiSdk(name: string, value: unknown): SdkTool[] {
  const { description, inputSchema, needsApproval, contextSchema } = asObject(value);
  if (!inputSchema) return [];
  const tool = { value, name, description, library: 'AI SDK' };
  const execute = functionIn(value, 'execute');
  if (!execute) return [tool];
  if (needsApproval || contextSchema) return [{ ...tool, withheld: 'guarded' }];
  const run: Run = async (args, toolCallId) => {
    const input = await validated(inputSchema, args);
    const output = await lastOf(await execute(input, { toolCallId, messages: [] }));
    const written = await functionIn(value, 'toModelOutput')?.({ toolCallId, input, output });
    return written ? asObject(written).value : (output ?? null);
  };
  return [{ ...tool, run }];
}

/** What `betaTool` and `betaZodTool` make for Anthropic's tool runner. */
function ofAnthropic(value: unknown): SdkTool[] {
  const { name, description, input_schema } = asObject(value);
  const code = functionIn(value, 'run');
  if (!code || !input_schema) return [];
  const run: Run = (args) => code(parsed(functionIn(value, 'parse'), args));
  return [{ value, name: asText(name), description, library: 'Anthropic SDK', run }];
}

/** What `runTools` takes. With no parser, its function gets the arguments as text. */
function ofOpenAi(value: unknown): SdkTool[] {
  const fields = asObject(asObject(value).function);
  const code = functionIn(fields, 'function') ?? functionIn(value, '$callback');
  if (!code) return [];
  const parse = functionIn(fields, 'parse') ?? functionIn(value, '$parseRaw');
  const name = asText(fields.name) || asText(Object(fields.function).name);
  const run: Run = async (args) => code(await parsed(parse, JSON.stringify(args)));
  return [{ value, name, description: fields.description, library: 'OpenAI SDK', run }];
}

/** Those in a list, or in an object that names them by its keys. */
export const sdkToolsIn = (tools: unknown): SdkTool[] =>
  Array.isArray(tools)
    ? tools.flatMap((value) => [...ofAnthropic(value), ...ofOpenAi(value)])
    : Object.entries(asObject(tools)).flatMap(([name, value]) => ofAiSdk(name, value));
