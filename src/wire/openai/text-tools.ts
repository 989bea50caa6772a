// A custom tool takes free text, which other APIs cannot offer. It travels as a function of one string.
import { asObject, asText, parseJson, type JsonObject } from '../../kernel/json';
import type { WireCall } from '../../kernel/model';

export const TEXT_PARAMETERS: JsonObject = {
  type: 'object',
  properties: { input: { type: 'string' } },
  required: ['input'],
  additionalProperties: false,
};

export const textArguments = (input: unknown): string => JSON.stringify({ input: asText(input) });

/** Arguments of any other shape are handed over as the model wrote them. */
export function textInput({ arguments: text }: WireCall): string {
  const { input } = asObject(parseJson(text).value);
  return typeof input === 'string' ? input : text;
}
