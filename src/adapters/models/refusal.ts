import type { Endpoint } from '../../core/endpoint';
import type { Failure } from '../../core/failure';

export type Refusal =
  'wrong-key' | 'wrong-path' | 'wrong-model' | 'no-tools' | 'needs-responses' | 'no-credit' | 'busy';

// Fields that we add unasked, and that a user can do without.
const OPTIONAL_FIELDS: [field: string, complaint: RegExp][] = [
  ['stream_options', /stream_options|include_usage/],
  ['include', /encrypted[_ ]content/i],
];

/** What kind of "no" a server said, as far as its status and words tell. */
export function classifyRefusal(
  { code, amount: status = 0, detail = '' }: Failure,
  { api }: Endpoint,
): Refusal | undefined {
  if (code !== 'http' && code !== 'server-error' && code !== 'not-a-reply') return undefined;
  if (api !== 'responses' && /\/responses|responses api/i.test(detail)) return 'needs-responses';
  if (status === 402 || /balance|billing|credit|insufficient.quota|余额|欠费/i.test(detail))
    return 'no-credit';
  if (status === 401 || /api[ _-]?key|unauthori[sz]ed|authentication|令牌|密钥/i.test(detail))
    return 'wrong-key';
  if (
    /(not|n't) support.{0,20}(tool|function)|(tool|function).{0,40}(not |un)supported|support tool|--jinja|auto-tool-choice/i.test(
      detail,
    )
  ) {
    return 'no-tools';
  }
  if (
    /(model|deployment).{0,80}(not (be )?found|not exist|required)|(unknown|invalid|no such) model|模型不存在/i.test(
      detail,
    )
  ) {
    return 'wrong-model';
  }
  if (
    status === 404 ||
    status === 405 ||
    code === 'not-a-reply' ||
    /no handler|unexpected endpoint/i.test(detail)
  ) {
    return 'wrong-path';
  }
  return status === 429 || status >= 500 ? 'busy' : undefined;
}

/** The field of ours that the server complains of, if it is one that can be left out. */
export function refusedField({ code, detail = '' }: Failure, { extraBody }: Endpoint): string | undefined {
  if (code !== 'http' && code !== 'server-error') return undefined;
  return OPTIONAL_FIELDS.find(
    ([field, complaint]) => complaint.test(detail) && extraBody?.[field] !== null,
  )?.[0];
}
