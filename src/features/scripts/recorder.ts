// Records a script's steps. A failed request waits, since it is the run's end unless the script catches the error.
import { stepOf, type Timed } from '../../kernel/ask-model';
import type { Failure } from '../../kernel/failure';
import type { ScriptOptions } from '../../kernel/script/script';
import type { AiStep, HaltStep, NewStep } from '../../kernel/step';

type Reading = Omit<Parameters<typeof stepOf>[1], 'path'>;

const LOST_CONNECTION = /connect|fetch|timeout|protocol|read ?error/i;

/** Every SDK has error classes of its own, so the exception is told by its words. */
function isCausedBy(thrown: Failure, { code, amount, detail }: Failure): boolean {
  if (thrown.code !== 'exception') return thrown.code === code;
  const words = `${thrown.subject} ${thrown.detail}`;
  const [firstLine] = detail?.split('\n') ?? [];
  if (firstLine && words.includes(firstLine)) return true;
  return code === 'http'
    ? words.includes(String(amount))
    : words.includes(code) || LOST_CONNECTION.test(words);
}

export class Recorder {
  readonly #options: ScriptOptions;
  #halt: NewStep<HaltStep> | undefined;

  constructor(options: ScriptOptions) {
    this.#options = options;
  }

  record(step: NewStep): void {
    this.#recordHalt();
    this.#options.record({ ...step, byScript: true });
  }

  /** A request is stored against the one before it, so the step must be recorded or held at once. */
  read(answered: Timed, reading: Reading): NewStep<AiStep | HaltStep> {
    this.#recordHalt();
    return stepOf(answered, { ...reading, path: this.#options.path() });
  }

  hold(halt: NewStep<HaltStep>): void {
    this.#halt = halt;
  }

  /** The failed request that the script ended with, which is then no longer held. */
  takeCause(thrown: Failure | undefined): NewStep<HaltStep> | undefined {
    const halt = this.#halt;
    if (!thrown || !halt?.failure || !isCausedBy(thrown, halt.failure)) return undefined;
    this.#halt = undefined;
    return { ...halt, thread: undefined, inside: undefined };
  }

  #recordHalt(): void {
    if (this.#halt) this.#options.record({ ...this.#halt, byScript: true });
    this.#halt = undefined;
  }
}
