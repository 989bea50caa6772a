// Changes to a request's body. Each gives undefined when the body needs none.
import { asList, asObject, asText, omit, type JsonObject } from '../../kernel/json';

export interface Edited {
  body: JsonObject;
  /** What was changed, for the note. */
  subject?: string;
}

export type Edit = (body: JsonObject) => Edited | undefined;

/** The edits that a format can make. A mend whose edit it lacks does nothing. */
export interface BodyEdits {
  removeStop?: Edit;
  removeThinking?: Edit;
  removeFields?: (fields: string[]) => Edit;
  removeReasoningItems?: Edit;
  addReasoning?: (filler: string) => Edit;
  signCalls?: Edit;
  answerResults?: Edit;
  replaceIds?: (accepted: RegExp) => Edit;
}

/** Changes every message, call and result in a body's history. */
type MapEntries = (body: JsonObject, change: (entry: JsonObject) => JsonObject) => JsonObject;

/** Google's stand-in for the signature of a call that Gemini did not make. */
export const NO_SIGNATURE = 'skip_thought_signature_validator';

export const objectsIn = (list: unknown): JsonObject[] => asList(list).map(asObject);
const listed = (texts: Iterable<string>): string => [...texts].join(', ');

export const fieldRemover =
  (mapEntries: MapEntries) =>
  (fields: string[]): Edit =>
  (body) => {
    const found = new Set<string>();
    const edited = mapEntries(body, (entry) => {
      for (const field of fields) if (field in entry) found.add(field);
      return omit(entry, fields);
    });
    return found.size ? { body: edited, subject: listed(found) } : undefined;
  };

/** New ids are nine letters and digits, which every server takes. They are counted, so every request has the same. */
export const idReplacer =
  (mapEntries: MapEntries, idField: (entry: JsonObject) => string) =>
  (accepted: RegExp): Edit =>
  (body) => {
    const mapIds = (change: (id: string) => string): JsonObject =>
      mapEntries(body, (entry) => {
        const field = idField(entry);
        return field in entry ? { ...entry, [field]: change(asText(entry[field])) } : entry;
      });
    const ids = new Set<string>();
    mapIds((id) => {
      ids.add(id);
      return id;
    });
    const replacements = new Map<string, string>();
    let count = 0;
    for (const id of ids) {
      if (accepted.test(id)) continue;
      let replacement: string;
      do replacement = `call${String(++count).padStart(5, '0')}`;
      while (ids.has(replacement));
      replacements.set(id, replacement);
    }
    if (!replacements.size) return undefined;
    return {
      body: mapIds((id) => replacements.get(id) ?? id),
      subject: listed([...replacements].map((pair) => pair.join(' → '))),
    };
  };
