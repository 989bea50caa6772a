// Each task comes with a port of its own. The worker answers on it, and any message back means stop.
import type { LocalModelErrorCode } from '../../../kernel/failure-subjects';
import type { JsonObject } from '../../../kernel/json';

/** A body is JSON text, since an exact number cannot be cloned. */
export type Task =
  | { kind: 'load'; file: Blob }
  | { kind: 'complete' | 'prompt'; body: string }
  | { kind: 'tokens'; text: string }
  | { kind: 'chances'; prompt: string; texts: string[] };

export interface TaskError {
  /** Unset where the request was at fault. */
  code?: LocalModelErrorCode;
  detail: string;
}

export type Answer = { chunk: JsonObject } | { result: unknown } | { error: TaskError };
