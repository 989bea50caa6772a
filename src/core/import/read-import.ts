import { fail, succeed, type Result } from '../failure';
import { asObject, parseJson } from '../json';
import { unfence } from '../strategies/markers';
import { FORMAT, readWorkspace, type Workspace } from '../workspace';
import { importConversation } from './pasted-conversation';

export const MAX_IMPORT_BYTES = 200_000_000;

export interface Imported {
  workspace: Workspace;
  kind: 'workspace' | 'conversation';
}

/** JSON, or JSON Lines as logs are written. */
function parseDocument(text: string): Result<unknown> {
  const { value, error } = parseJson(text);
  if (!error) return succeed(value);
  const lines = text.split('\n').filter((line) => line.trim());
  const values = lines.map((line) => parseJson(line).value);
  return values.length > 1 && !values.includes(undefined)
    ? succeed(values)
    : fail({ code: 'not-json', detail: error });
}

/** Reads a file or pasted text as a new workspace, whether it is one already or a conversation. */
export function readImport(text: string, fallbackName: string): Result<Imported> {
  const document = parseDocument(unfence(text));
  if (!document.ok) return document;

  const { format, version, files, messages } = asObject(document.value);
  // A request body may have a `format` too, and a workspace that lacks its own is told so.
  const isWorkspace = format === FORMAT || (!messages && (format ?? version ?? files) !== undefined);
  const kind = isWorkspace ? 'workspace' : 'conversation';
  const read =
    kind === 'workspace' ? readWorkspace(document.value) : importConversation(document.value, fallbackName);
  return read.ok
    ? succeed({ kind, workspace: { ...read.value, name: read.value.name || fallbackName } })
    : read;
}
