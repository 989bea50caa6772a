import type { Endpoint } from '../kernel/endpoint';
import type { JsonObject } from '../kernel/json';
import { anthropicFormat } from './anthropic';
import { chatFormat } from './chat';
import { geminiFormat } from './gemini';
import { responsesFormat } from './responses';
import type { WireFormat } from './wire-format';

/** The registry. A new format is a folder beside these, and an entry here. */
export const FORMATS: readonly WireFormat[] = [chatFormat, responsesFormat, anthropicFormat, geminiFormat];

/** What a connection with no `api` speaks, and the sources inside the page. */
export const DEFAULT_FORMAT = chatFormat;

export const findFormat = (id = DEFAULT_FORMAT.id): WireFormat | undefined =>
  FORMATS.find((format) => format.id === id);

/** An endpoint whose API is unknown is sent nothing. Its requests are shown in the default format. */
export const formatOf = ({ api }: Pick<Endpoint, 'api'>): WireFormat => findFormat(api) ?? DEFAULT_FORMAT;

/** The first format whose history field the body has, unless it bears the marks of another with that field. */
export function formatOfBody(body: JsonObject): WireFormat {
  const fitting = FORMATS.filter(({ historyField }) => historyField in body);
  return fitting.find(({ hasMarks }) => hasMarks?.(body)) ?? fitting[0] ?? DEFAULT_FORMAT;
}
