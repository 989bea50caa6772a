// What a server does with a Chat Completions body before the model reads it.
import { Template } from '@huggingface/jinja';
import { withPlainNumbers } from '../../kernel/exact-number';
import { asList, asObject, isObject, type JsonObject } from '../../kernel/json';

/** The model's own first and last tokens, which some templates write. */
export interface TemplateTokens {
  bos_token?: string;
  eos_token?: string;
}

const objectsIn = (list: unknown): JsonObject[] => asList(list).filter(isObject);

/** Templates are written for arguments as an object. Broken ones stay the text that they were. */
function withParsedArguments(call: JsonObject): JsonObject {
  if (!isObject(call.function) || typeof call.function.arguments !== 'string') return call;
  try {
    return { ...call, function: { ...call.function, arguments: JSON.parse(call.function.arguments) } };
  } catch {
    return call;
  }
}

function templateMessage({ role, content, tool_calls: calls, ...rest }: JsonObject): JsonObject {
  const parts = objectsIn(content);
  const other = parts.find(({ type }) => type !== 'text');
  if (other) throw new Error(`This model reads only text, and a message holds ${String(other.type)}`);
  return {
    ...rest,
    role: role === 'developer' ? 'system' : role,
    content: Array.isArray(content) ? parts.map(({ text }) => text).join('\n') : (content ?? ''),
    ...(objectsIn(calls).length > 0 && { tool_calls: objectsIn(calls).map(withParsedArguments) }),
  };
}

/** The fields that llama.cpp hands to a template, in its order. */
function templateTool(tool: JsonObject): JsonObject {
  if (!isObject(tool.function)) throw new Error(`A tool has no "function": ${JSON.stringify(tool)}`);
  const { name, description = '', parameters = {} } = tool.function;
  return { type: 'function', function: { name, description, parameters } };
}

/** Throws if `source` is not a Jinja template. The function throws if the template refuses the body. */
export function chatTemplate(source: string, tokens: TemplateTokens = {}): (body: JsonObject) => string {
  const template = new Template(source);
  return (body) => {
    const { messages, tools, chat_template_kwargs: options } = withPlainNumbers(body);
    return template.render({
      ...tokens,
      ...asObject(options),
      messages: objectsIn(messages).map(templateMessage),
      ...(objectsIn(tools).length > 0 && { tools: objectsIn(tools).map(templateTool) }),
      add_generation_prompt: true,
    });
  };
}
