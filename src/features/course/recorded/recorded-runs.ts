import type { Workspace } from '../../../kernel/workspace';
import { Part } from '../../../playground/part';
import { recordedRunOf } from './load';
import type { RecordedRun } from './unpack';

/** Keeps the last lesson's recording unpacked, since the views ask it many things. */
export class RecordedRuns extends Part {
  #last: { key: string; run: Promise<RecordedRun> } | undefined;

  of(lesson: Workspace['lesson']): Promise<RecordedRun> {
    const key = [lesson?.id, lesson?.code, lesson?.language].join('/');
    if (this.#last?.key !== key) {
      this.#last = { key, run: recordedRunOf(lesson) };
      this.#last.run.catch(() => (this.#last = undefined));
    }
    return this.#last.run;
  }
}
