import { asText, compact, isObject, type JsonObject } from '../../kernel/json';
import type { ModelRequest } from '../../kernel/model';
import type { ToolSpec } from '../../kernel/tool';
import { decodeTool } from '../openai/decode';
import { Unread } from '../unread';
import type { DecodedRequest, HttpRequest } from '../wire-format';
import { decodeHistory } from './decode-history';
import { fieldsOf, readList } from './fields';
import { toJsonSchema } from './schema';
import { asksForStream, modelIn } from './url';

const CHOICES = new Map<string, ModelRequest['toolChoice']>([
  ['AUTO', 'auto'],
  ['VALIDATED', 'auto'],
  ['ANY', 'required'],
  ['NONE', 'none'],
]);

/** Values that SDKs send unasked, and that are what a server does anyway. */
const DEFAULTS: JsonObject = {
  candidateCount: 1,
  responseModalities: ['TEXT'],
  presencePenalty: 0,
  frequencyPenalty: 0,
  responseLogprobs: false,
};

const schemaIn = (openApi: unknown, json: unknown): unknown =>
  json ?? (isObject(openApi) ? toJsonSchema(openApi) : openApi);

function decodeTools(tools: unknown, unread: Unread): ToolSpec[] {
  const groups = readList('tools', tools, unread, ({ functionDeclarations, ...hosted }, path) => {
    unread.fields(path, hosted);
    return readList(`${path}.functionDeclarations`, functionDeclarations, unread, (declared, at) => {
      const { parameters, parametersJsonSchema, ...fields } = declared;
      return decodeTool({ ...fields, parameters: schemaIn(parameters, parametersJsonSchema) }, at, unread)
        ?.spec;
    });
  });
  return groups.flat();
}

function decodeChoice(config: unknown, tools: ToolSpec[], unread: Unread): ModelRequest['toolChoice'] {
  const { functionCallingConfig, ...others } = fieldsOf(unread.object('toolConfig', config));
  unread.fields('toolConfig', others);
  const path = 'toolConfig.functionCallingConfig';
  const { mode, allowedFunctionNames, ...rest } = fieldsOf(unread.object(path, functionCallingConfig));
  unread.fields(path, rest);
  const modeName = asText(mode).toUpperCase();
  const choice = CHOICES.get(modeName);
  if (!choice || modeName === 'VALIDATED') unread.expect(`${path}.mode`, mode, 'MODE_UNSPECIFIED');

  const allowed = [allowedFunctionNames ?? []].flat().map(asText);
  if (choice === 'required' && allowed.length === 1 && allowed[0]) return { name: allowed[0] };
  if (tools.some(({ name }) => !allowed.includes(name)))
    unread.add(`${path}.allowedFunctionNames`, allowedFunctionNames);
  return choice;
}

function decodeThinking(config: unknown, unread: Unread): Partial<ModelRequest> {
  const path = 'generationConfig.thinkingConfig';
  const { includeThoughts, thinkingLevel, ...rest } = fieldsOf(unread.object(path, config));
  unread.fields(path, rest, { thinkingBudget: -1 });
  return {
    reasoningEffort: unread.text(`${path}.thinkingLevel`, thinkingLevel)?.toLowerCase(),
    wantsReasoning: includeThoughts === true || undefined,
  };
}

function decodeOptions(config: unknown, unread: Unread): Partial<ModelRequest> {
  const path = 'generationConfig';
  const { temperature, topP, seed, maxOutputTokens, stopSequences, thinkingConfig, ...others } = fieldsOf(
    unread.object(path, config),
  );
  const { responseMimeType, responseSchema, responseJsonSchema, ...rest } = others;
  const isJson = responseMimeType === 'application/json';
  unread.fields(path, isJson ? rest : others, { ...DEFAULTS, responseMimeType: 'text/plain' });
  const schema = schemaIn(responseSchema, responseJsonSchema);
  const stop = unread.list(`${path}.stopSequences`, stopSequences, (text, at) => unread.text(at, text));
  return {
    temperature: unread.number(`${path}.temperature`, temperature),
    topP: unread.number(`${path}.topP`, topP),
    seed: unread.number(`${path}.seed`, seed),
    maxTokens: unread.number(`${path}.maxOutputTokens`, maxOutputTokens),
    stop: stop.length ? stop : undefined,
    output: isJson
      ? compact({ schema: isObject(schema) ? schema : unread.add(`${path}.responseSchema`, schema) })
      : undefined,
    ...decodeThinking(thinkingConfig, unread),
  };
}

export function decodeGemini({ url, body }: HttpRequest): DecodedRequest {
  const {
    model,
    contents,
    systemInstruction,
    tools: offered,
    toolConfig,
    generationConfig,
    ...rest
  } = fieldsOf(body);
  const unread = new Unread();
  unread.fields('', rest);
  const tools = decodeTools(offered, unread);
  const stream = asksForStream(url);
  const request: ModelRequest = compact({
    messages: decodeHistory({ systemInstruction, contents }, url, unread),
    tools,
    toolChoice: decodeChoice(toolConfig, tools, unread),
    ...decodeOptions(generationConfig, unread),
    stream,
    streamsAsList: (stream && !/[?&]alt=sse\b/.test(url)) || undefined,
  });
  return { model: modelIn(url) || asText(model), request, unread: unread.found };
}
