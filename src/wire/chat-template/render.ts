// What a server does with a Chat Completions body before the model reads it.
import { Template } from '@huggingface/jinja';
import { losesDigits, mapExactNumbers, withPlainNumbers } from '../../kernel/exact-number';
import { asList, asObject, isObject, parseJson, type JsonObject } from '../../kernel/json';

/** The model's own first and last tokens, which some templates write. */
export interface TemplateTokens {
  bos_token?: string;
  eos_token?: string;
}

const objectsIn = (list: unknown): JsonObject[] => asList(list).filter(isObject);

/** Templates are written for arguments as an object. They stay text if they are broken, or a number would change. */
function withParsedArguments(call: JsonObject): JsonObject {
  const called = asObject(call.function);
  if (typeof called.arguments !== 'string') return call;
  const { value, error } = parseJson(called.arguments);
  let isChanged = error !== undefined;
  const plain = mapExactNumbers(value, (number) => {
    isChanged ||= losesDigits(number);
    return Number(number.rawJSON);
  });
  return isChanged ? call : { ...call, function: { ...called, arguments: plain } };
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
