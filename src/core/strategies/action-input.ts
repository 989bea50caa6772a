import { readArguments } from '../arguments';
import { asObject, parseJson, type JsonObject } from '../json';
import type { ToolSpec } from '../tool';
import { unfence } from './markers';

/** The one parameter that bare text can fill: the tool's only one, or its only required one. */
export function soleParameter({ parameters }: ToolSpec): string | undefined {
  const names = Object.keys(asObject(parameters.properties));
  const candidates: unknown = names.length === 1 ? names : parameters.required;
  return Array.isArray(candidates) && candidates.length === 1 ? String(candidates[0]) : undefined;
}

/** An input is a JSON object or, as in classic ReAct, the bare value of the tool's sole parameter. */
export function readActionInput(
  input: string,
  tool: ToolSpec | undefined,
  mayBeCut: boolean,
): JsonObject | undefined {
  const text = unfence(input).replace(/^`([^`]*)`$/, '$1');
  if (text.startsWith('{')) return readArguments(text).args;
  if (mayBeCut) return undefined;
  // The call fails as an unknown tool, which tells the model more than an error about its input would.
  if (!tool) return {};

  const parameter = soleParameter(tool);
  if (!parameter || !text) return readArguments(text).args;
  const { value } = parseJson(text);
  const wantsText = [asObject(asObject(tool.parameters.properties)[parameter]).type]
    .flat()
    .includes('string');
  return { [parameter]: value === undefined || (wantsText && typeof value !== 'string') ? text : value };
}
