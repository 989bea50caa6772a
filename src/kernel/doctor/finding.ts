export type FindingCode =
  | 'name-illegal'
  | 'name-too-long'
  | 'description-missing'
  | 'description-alike'
  | 'parameter-undescribed'
  | 'notes-google'
  | 'notes-other'
  | 'uses-eval'
  | 'parameter-untyped'
  | 'default-required'
  | 'not-an-object'
  | 'strict-optional'
  | 'strict-open'
  | 'strict-keyword'
  | 'choice-loops'
  | 'choice-unknown'
  | 'needs-one-tool'
  | 'call-repeated'
  | 'call-unanswered'
  | 'result-orphaned'
  | 'reply-cut'
  | 'reply-empty';

/** How a tool's parameters are written. `unseen` is a library's own work. */
export type Notation = 'zod' | 'annotated' | 'docstring' | 'field' | 'json' | 'unseen';

/** Something that is likely to go wrong, or did. The interface has the words and the fix for each code. */
export interface Finding {
  code: FindingCode;
  /** The other tool, the parameter, the call or the suggested name. */
  subject: string;
  /** What the fix is to be worded for. */
  notation?: Notation;
}

export const finding = (code: FindingCode, subject = ''): Finding => ({ code, subject });

export const exampleType = (notation: Notation): string =>
  notation === 'zod'
    ? 'z.string()'
    : notation === 'json' || notation === 'unseen'
      ? '"type": "string"'
      : 'str';

export const objectOf = (notation: Notation): string =>
  notation === 'zod' ? 'z.object({ … })' : '{ "type": "object", "properties": { … } }';
