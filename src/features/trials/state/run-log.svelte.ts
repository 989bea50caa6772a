import type { Conversation } from '../../../kernel/conversation';
import type { SiteStorage } from '../../../platform/storage/site-storage';
import { takeLock, whenFree } from '../../../platform/storage/tab-lock';
import { trialKey } from '../plan';
import type { Run, Trial, TrialResult } from '../run';
import { RunDatabase, type Traced } from '../running/run-database';

const lockOf = ({ id }: Run): string => `run-lock:${id}`;

/** Results are drawn and stored in batches, since a fast server gives hundreds a second. */
const BATCH_MS = 400;
const MOST_AT_ONCE = 1000;
/** A lock that nobody holds is found free well within this. */
const PATIENCE_MS = 500;

/** One run and its results. What the browser will not store stays in memory, and is offered again. */
export class RunLog {
  readonly run: Run;
  results = $state.raw<readonly TrialResult[]>([]);
  /** The browser refused the last save. */
  isUnsaved = $state(false);
  /** Which tab is working on the run. */
  holder = $state<'none' | 'unknown' | 'this' | 'other'>('none');
  /** An embed stores nothing. */
  readonly #storage: SiteStorage | undefined;
  readonly #database: RunDatabase | undefined;
  readonly #onSaved: (results: TrialResult[]) => void;
  readonly #byTrial: Record<string, TrialResult> = {};
  #unsaved: Traced[] = [];
  #saving = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(storage: SiteStorage | undefined, run: Run, onSaved: (results: TrialResult[]) => void) {
    this.#storage = storage;
    this.#database = storage && new RunDatabase(storage);
    this.run = run;
    this.#onSaved = onSaved;
  }

  /** Takes in what is stored, which another tab may have added to. */
  async read(): Promise<void> {
    this.takeIn((await this.#database?.results(this.run.id).catch(() => [])) ?? []);
  }

  takeIn(stored: TrialResult[]): void {
    for (const result of stored) {
      const known = this.#byTrial[trialKey(result)];
      if (!known || known.verdict.outcome === 'error') this.#byTrial[trialKey(result)] = result;
    }
    this.results = Object.values(this.#byTrial);
  }

  /** Finds out whether another tab is working on the run, and resolves when none is. */
  async watch(): Promise<void> {
    if (!this.#storage || this.holder !== 'none') return;
    this.holder = 'unknown';
    const timer = setTimeout(() => (this.holder = 'other'), PATIENCE_MS);
    await whenFree(this.#storage, lockOf(this.run));
    clearTimeout(timer);
    await this.read();
    this.holder = 'none';
  }

  /** Does `work` with every stored result at hand, unless another tab is working on the run. */
  async alone(work: () => Promise<void>): Promise<void> {
    if (this.holder !== 'none') return;
    this.holder = 'this';
    const release = this.#storage ? await takeLock(this.#storage, lockOf(this.run)) : () => undefined;
    if (!release) {
      this.holder = 'none';
      return void this.watch();
    }
    try {
      await this.flush();
      await this.read();
      await work();
    } finally {
      await this.flush();
      release();
      this.holder = 'none';
    }
  }

  add(result: TrialResult, trace: Conversation): void {
    this.#byTrial[trialKey(result)] = result;
    this.#unsaved.push({ result, trace });
    this.#timer ??= setTimeout(() => void this.flush(), BATCH_MS);
  }

  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.results = Object.values(this.#byTrial);
    return (this.#saving = this.#saving.then(() => this.#save()));
  }

  async traceOf(trial: Trial): Promise<Conversation | undefined> {
    const unsaved = this.#unsaved.findLast(({ result }) => trialKey(result) === trialKey(trial));
    return unsaved?.trace ?? this.#database?.trace(this.run.id, trial);
  }

  async #save(): Promise<void> {
    if (!this.#database) return;
    const batch = this.#unsaved.slice(0, MOST_AT_ONCE);
    this.isUnsaved = await this.#database.save(this.run, batch).then(
      () => false,
      () => true,
    );
    if (this.isUnsaved) return;
    this.#unsaved = this.#unsaved.slice(batch.length);
    this.#onSaved(batch.map(({ result }) => result));
    if (batch.length === MOST_AT_ONCE) await this.#save();
  }
}
