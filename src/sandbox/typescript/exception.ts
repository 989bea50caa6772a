import { ToolInputParsingException } from '@langchain/core/tools';
import { explainToModel, type Failure, type SourceLocation } from '../../kernel/failure';
import { MAX_LOG_LENGTH } from '../protocol';
import { showValue } from '../shared/show-value';

const SCHEME = 'toolglass:///';
const USER_FRAME = new RegExp(`${SCHEME}([^:\\s]+):(\\d+):\\d+`);

/** The name under which a user's file appears in stack traces. */
export const sourceUrl = (file: string): string => SCHEME + encodeURIComponent(file).replaceAll("'", '%27');

export const show = (value: unknown): string => showValue(value, MAX_LOG_LENGTH);

export function locate({ stack = '' }: Error): SourceLocation | undefined {
  const [, file, line] = USER_FRAME.exec(stack) ?? [];
  return file ? { file: decodeURIComponent(file), line: Number(line) } : undefined;
}

/** A capability's failure. If the code does not catch it, the page gets it back with its own code. */
export class Refusal extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(explainToModel(failure));
    this.failure = failure;
  }
}

/** Whether a top level asked for a capability, even if the code wrapped the refusal in its own error. */
export function isOutsideCall(thrown: unknown, depth = 5): thrown is Error {
  if (thrown instanceof Refusal) return thrown.failure.code === 'not-in-call';
  return depth > 0 && thrown instanceof Error && isOutsideCall(thrown.cause, depth - 1);
}

export function exceptionFailure(thrown: unknown): Failure {
  if (thrown instanceof Refusal) return { ...thrown.failure, location: locate(thrown) };
  if (thrown instanceof ToolInputParsingException) {
    return { code: 'schema-mismatch', subject: 'ToolInputParsingException', detail: thrown.message };
  }
  if (!(thrown instanceof Error)) return { code: 'exception', detail: show(thrown) };
  // A subclass that sets no `name` of its own still says "Error".
  const subject = (thrown.name === 'Error' && thrown.constructor.name) || String(thrown.name);
  return { code: 'exception', subject, detail: String(thrown.message), location: locate(thrown) };
}
