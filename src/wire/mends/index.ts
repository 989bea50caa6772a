// What some servers demand of a request, how each says so, and how the request is fitted to it.
import { compact, type JsonObject } from '../../kernel/json';
import type { Note } from '../../kernel/step';
import { namesOption } from '../names-option';
import type { BodyEdits, Edit } from './edits';

interface Mend {
  isAskedFor: (complaint: string) => boolean;
  edit: (edits: BodyEdits) => Edit | undefined;
  note: Note['code'];
  /** Mends of one field exclude each other. */
  field?: string;
  /** The fault is in one history and not in the server, so the mend is not remembered. */
  isPassing?: boolean;
}

const SIGNED_FIELDS = ['reasoning_details', 'extra_content', 'thought_signature', 'provider_specific_fields'];

const UNWANTED = /unsupported|not (permitted|allowed|supported)|unknown|unrecogni[sz]ed|unexpected|remove/i;
const WANTED =
  /missing|required|must (be )?(pass|provide|include|sen|present|preserve|contain|have)|回传|缺少|必须/i;
const NOT_ITS_OWN =
  /(corrupted|invalid)\W+(thought.)?signature|signature is not valid|encrypted.content.{0,300}could not be|without its required|id .rs_\w+. not found/i;
const BAD_ID =
  /(tool.?(call|use)s?(\[\d+\]|\.\d+)?|\bcall)[ ._]ids?\b.{0,200}(length|too long|pattern|alphanumeric|a-z|characters)/i;

const says =
  (...patterns: RegExp[]) =>
  (complaint: string): boolean =>
    patterns.every((pattern) => pattern.test(complaint));

const without = (field: string): Mend => ({
  isAskedFor: (complaint) =>
    complaint.includes(field) &&
    !NOT_ITS_OWN.test(complaint) &&
    (UNWANTED.test(complaint) || !WANTED.test(complaint)),
  edit: ({ removeFields }) => removeFields?.([field]),
  note: 'sent-reasoning-removed',
  field,
});

const unsigned = (edit: Mend['edit']): Mend => ({
  isAskedFor: says(NOT_ITS_OWN),
  edit,
  note: 'sent-reasoning-removed',
  isPassing: true,
});

const reasoning = (filler: string): Mend => ({
  isAskedFor: says(/reasoning.content/i, WANTED),
  edit: ({ addReasoning }) => addReasoning?.(filler),
  note: 'sent-reasoning-added',
  field: 'reasoning_content',
});

const ids = (accepted: RegExp, complaint = BAD_ID): Mend => ({
  isAskedFor: says(BAD_ID, complaint),
  edit: ({ replaceIds }) => replaceIds?.(accepted),
  note: 'sent-ids-replaced',
  field: 'id',
});

/** Tried and applied in this order. Browsers store these names, so they never change. */
const MENDS = {
  'no-signed-fields': unsigned(({ removeFields }) => removeFields?.(SIGNED_FIELDS)),
  'no-reasoning-items': unsigned((edits) => edits.removeReasoningItems),
  'no-reasoning_content': without('reasoning_content'),
  'no-reasoning_details': without('reasoning_details'),
  'no-extra_content': without('extra_content'),
  'no-thought_signature': without('thought_signature'),
  'no-provider_specific_fields': without('provider_specific_fields'),
  'answered-results': {
    isAskedFor: says(/role .?user.? after role .?(tool|function)/i),
    edit: (edits) => edits.answerResults,
    note: 'sent-reply-inserted',
  },
  'empty-reasoning': reasoning(''),
  // Kimi takes an empty one as missing.
  'blank-reasoning': reasoning(' '),
  'short-ids': ids(/^.{1,40}$/, /too long|maximum|at most/i),
  'plain-ids': ids(/^[\w-]{1,40}$/, /_-|underscore/),
  'nine-character-ids': ids(/^[a-z\d]{9}$/i),
  'signed-calls': {
    isAskedFor: says(/thought.?signature/i, WANTED),
    edit: (edits) => edits.signCalls,
    note: 'sent-signature-added',
    field: 'extra_content',
  },
  'no-thinking': {
    isAskedFor: says(
      /thinking|include.?thoughts/i,
      /not (enabled|support)|only (enabled|supported)|unknown name/i,
    ),
    edit: (edits) => edits.removeThinking,
    note: 'sent-without',
  },
  'no-stop': {
    isAskedFor: (complaint) => namesOption(complaint, 'stop'),
    edit: (edits) => edits.removeStop,
    note: 'sent-without',
  },
} satisfies Record<string, Mend>;

export type MendId = keyof typeof MENDS;

const MEND_IDS = Object.keys(MENDS) as MendId[];
const mendOf = (id: MendId): Mend => MENDS[id];

export const isMendId = (id: string): id is MendId => Object.hasOwn(MENDS, id);
export const isLasting = (id: MendId): boolean => !mendOf(id).isPassing;

/** For servers that refuse every field of a message that they do not know. */
export const NO_FOREIGN_FIELDS: MendId[] = [
  'no-reasoning_content',
  'no-reasoning_details',
  'no-extra_content',
  'no-thought_signature',
  'no-provider_specific_fields',
];

export function withMend(mends: MendId[], added: MendId): MendId[] {
  const { field } = mendOf(added);
  return [...mends.filter((id) => id !== added && (!field || mendOf(id).field !== field)), added];
}

/** The body as the server takes it, with a note for each mend that changed it. */
export function applyMends(
  body: JsonObject,
  mends: MendId[],
  edits: BodyEdits,
): { body: JsonObject; notes: Note[] } {
  const notes: Note[] = [];
  for (const { edit, note } of MEND_IDS.filter((id) => mends.includes(id)).map(mendOf)) {
    const edited = edit(edits)?.(body);
    if (!edited) continue;
    body = edited.body;
    notes.push(compact({ code: note, subject: edited.subject }));
  }
  return { body, notes };
}

/** The mends that a refusal's words ask for, the likeliest first. */
export const mendsAskedFor = (complaint: string): MendId[] =>
  MEND_IDS.filter((id) => mendOf(id).isAskedFor(complaint));
