import { asList, asObject, asText, compact, isObject, omit, type JsonObject } from '../../kernel/json';
import type { Message, ModelRequest } from '../../kernel/model';
import type { ToolSpec } from '../../kernel/tool';
import { toJsonSchema } from '../gemini/schema';
import { decodeTool } from '../openai/decode';
import { Unread } from '../unread';
import type { DecodedRequest, HttpRequest } from '../wire-format';
import { decodeInput } from './decode-input';

const CHOICES = new Map<unknown, ModelRequest['toolChoice']>([
  ['auto', 'auto'],
  ['any', 'required'],
  ['none', 'none'],
]);

/** Values that are what a server does anyway. */
const DEFAULTS: JsonObject = { background: false, service_tier: 'standard', response_modalities: ['text'] };

/** This API takes JSON Schema, but scripts also write the SDK's `Type.OBJECT` in it. */
const asJsonSchema = (schema: unknown): unknown =>
  isObject(schema) && /^[A-Z]+$/.test(asText(schema.type)) ? toJsonSchema(schema) : schema;

/** Every other type of tool is one that Google runs. */
function decodeFunction(value: unknown, path: string, unread: Unread): ToolSpec | undefined {
  const { type, parameters, ...fields } = asObject(value);
  if (type !== 'function') return undefined;
  return decodeTool({ ...fields, parameters: asJsonSchema(parameters) }, path, unread)?.spec;
}

function decodeChoice(value: unknown, tools: ToolSpec[], unread: Unread): ModelRequest['toolChoice'] {
  const path = 'generation_config.tool_choice';
  if (!isObject(value)) return CHOICES.get(value) ?? unread.add(path, value);
  const { allowed_tools, ...others } = value;
  unread.fields(path, others);
  const at = `${path}.allowed_tools`;
  const { mode, tools: names, ...rest } = unread.object(at, allowed_tools);
  unread.fields(at, rest);
  const choice = CHOICES.get(mode) ?? unread.add(`${at}.mode`, mode);
  const allowed = asList(names).map(asText);
  if (choice === 'required' && allowed.length === 1 && allowed[0]) return { name: allowed[0] };
  if (tools.some(({ name }) => !allowed.includes(name))) unread.add(`${at}.tools`, names);
  return choice;
}

function decodeOptions(config: unknown, tools: ToolSpec[], unread: Unread): Partial<ModelRequest> {
  const path = 'generation_config';
  const {
    temperature,
    top_p,
    seed,
    max_output_tokens,
    stop_sequences,
    thinking_level,
    thinking_summaries,
    tool_choice,
    ...rest
  } = unread.object(path, config);
  unread.fields(path, rest);
  const stop = unread.list(`${path}.stop_sequences`, stop_sequences, (text, at) => unread.text(at, text));
  return {
    toolChoice: decodeChoice(tool_choice, tools, unread),
    temperature: unread.number(`${path}.temperature`, temperature),
    topP: unread.number(`${path}.top_p`, top_p),
    seed: unread.number(`${path}.seed`, seed),
    maxTokens: unread.number(`${path}.max_output_tokens`, max_output_tokens),
    stop: stop.length ? stop : undefined,
    reasoningEffort: unread.text(`${path}.thinking_level`, thinking_level),
    wantsReasoning: thinking_summaries === 'auto' || undefined,
  };
}

/** `response_format` has an entry for each kind of output, or is the answer's bare schema. */
function decodeOutput(formats: unknown, mimeType: unknown, unread: Unread): ModelRequest['output'] {
  let output: ModelRequest['output'] = mimeType === 'application/json' ? {} : undefined;
  if (!output) unread.expect('response_mime_type', mimeType, 'text/plain');
  for (const [index, format] of [formats].flat().entries()) {
    const path = Array.isArray(formats) ? `response_format[${index}]` : 'response_format';
    const { type, ...fields } = asObject(format);
    if (!isObject(format) || ['image', 'audio', 'video'].includes(asText(type))) unread.add(path, format);
    else if (type !== 'text') output = { schema: asObject(asJsonSchema(format)) };
    else if (isObject(fields.schema) || fields.mime_type === 'application/json') {
      const { schema, ...rest } = fields;
      unread.fields(path, rest, { mime_type: 'application/json' });
      const read = asJsonSchema(schema);
      output = compact({ schema: isObject(read) ? read : unread.add(`${path}.schema`, schema) });
    } else unread.fields(path, fields, { mime_type: 'text/plain' });
  }
  return output;
}

export function decodeInteraction({ body }: HttpRequest): DecodedRequest {
  const {
    model,
    system_instruction,
    input,
    tools: offered,
    generation_config,
    response_format,
    response_mime_type,
    stream,
    ...rest
  } = body;
  const unread = new Unread();
  // `recall` sees to `store`.
  unread.fields('', omit(rest, ['store']), DEFAULTS);
  const tools = unread.list('tools', offered, (tool, at) => decodeFunction(tool, at, unread));
  const content = unread.text('system_instruction', system_instruction);
  const system: Message[] = content ? [{ role: 'system', content }] : [];
  const request: ModelRequest = compact({
    messages: [...system, ...decodeInput(input, unread)],
    tools,
    ...decodeOptions(generation_config, tools, unread),
    output: decodeOutput(response_format, response_mime_type, unread),
    stream: unread.flag('stream', stream) ?? false,
  });
  return { model: unread.text('model', model) ?? '', request, unread: unread.found };
}
