import type { Endpoint } from '../kernel/endpoint';
import type { Failure } from '../kernel/failure';
import { DEFAULT_FORMAT, formatOf, FORMATS } from './formats';
import { limitMet, type Limit } from './limits';
import { namesOption } from './names-option';
import { presetUrls, providerOf } from './providers';
import { complaintIn } from './server-error';
import type { WireFormat } from './wire-format';

export type Refusal =
  | Limit
  | 'wrong-key'
  | 'wrong-path'
  | 'wrong-model'
  | 'retired-model'
  | 'no-tools'
  | 'refused-option'
  | 'needs-other-api'
  | 'busy';

export interface Refused {
  failure: Failure;
  /** The response's body. */
  raw?: string;
  /** The names of the request's fields. */
  fields?: string[];
}

const isEssential = (field: string): boolean =>
  FORMATS.some(({ essentialFields }) => essentialFields.includes(field));

const NEEDS_TOOL_PARSER = /--jinja|auto-tool-choice|tool-call-parser/i;
const NO_TOOLS =
  /(not|n't) support.{0,20}(tool|function)|(tool|function).{0,40}(not |un)supported|support tool|不支持.{0,10}(工具|函数|tool|function)/i;
const RETIRED =
  /model.{0,120}(no longer (available|supported)|decommissioned|retired|deprecated|discontinued|end of (its )?life)|模型.{0,20}下线/i;
const UNKNOWN_MODEL =
  /(model|deployment).{0,80}(not (be )?found|not exist|required)|(unknown|invalid|no such|not a valid) model|no endpoints found for|模型不存在/i;
/** Such a refusal quotes the user's own names, which may be "credit", "api_key" or "temperature". */
const BAD_SCHEMA =
  /invalid schema for|function_?declarations|\btools[.[]\d+\]?\.(function\.|custom\.)?(parameters|input_schema)/i;
const NO_ROUTE = /no handler|unexpected endpoint|cannot (post|get)|(invalid|unknown request) url/i;

/** The option in the request that the server objects to. */
export function refusedOption({ failure, raw, fields = [] }: Refused): string | undefined {
  const complaint = complaintIn(failure, raw);
  // A server with no tools may name the options that come with them as well.
  if (NEEDS_TOOL_PARSER.test(complaint) || /['"`]tools['"`]\s*,|,\s*['"`]tools['"`]/.test(complaint))
    return undefined;
  return fields.find((field) => !isEssential(field) && namesOption(complaint, field));
}

/** The format that the server wants in place of the one that it was sent. */
export const formatDemanded = ({ detail = '' }: Failure, endpoint: Endpoint): WireFormat | undefined =>
  FORMATS.find((format) => format !== formatOf(endpoint) && format.demand?.test(detail));

/** A 404 comes for a model or an option too. Its words say so, and a preset's own address is never wrong. */
function explainNotFound(detail: string, raw: string, { baseUrl, api }: Endpoint): Refusal | undefined {
  if (/^\s*</.test(raw)) return 'wrong-path';
  if (/requested parameters/i.test(detail)) return 'refused-option';
  if (/no (endpoints|allowed providers)/i.test(detail)) return undefined;
  const preset = providerOf(baseUrl);
  const isKnownPath =
    [DEFAULT_FORMAT.id, preset?.api].includes(formatOf({ api }).id) &&
    !preset?.local &&
    presetUrls(preset, api).includes(baseUrl);
  return isKnownPath || /\bmodel\b/i.test(detail) ? 'wrong-model' : 'wrong-path';
}

/** What kind of "no" a server said, as far as its status and words tell. */
export function classifyRefusal(refused: Refused, endpoint: Endpoint): Refusal | undefined {
  const { failure, raw = '' } = refused;
  const { code, amount: status = 0, detail = '' } = failure;
  if (code !== 'http' && code !== 'server-error' && code !== 'not-a-reply') return undefined;
  if (BAD_SCHEMA.test(detail)) return undefined;
  if (NO_ROUTE.test(detail)) return 'wrong-path';
  if (formatDemanded(failure, endpoint)) return 'needs-other-api';
  const limit = limitMet(failure, raw, endpoint.baseUrl);
  if (limit) return limit;
  if (status === 401 || /api[ _-]?key|unauthori[sz]ed|authentication|令牌|密钥/i.test(detail))
    return 'wrong-key';
  if (refusedOption(refused)) return 'refused-option';
  if (NEEDS_TOOL_PARSER.test(detail) || NO_TOOLS.test(detail)) return 'no-tools';
  if (status === 410 || RETIRED.test(detail)) return 'retired-model';
  if (UNKNOWN_MODEL.test(detail)) return 'wrong-model';
  if (status === 404) return explainNotFound(detail, raw, endpoint);
  if (status === 405 || code === 'not-a-reply') return 'wrong-path';
  return status >= 500 ? 'busy' : undefined;
}
