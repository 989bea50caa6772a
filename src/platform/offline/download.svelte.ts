import { missingFiles, type Extra, type SiteFile } from './caches';
import { filesOf, storeFile } from './extras';
import { errorMessage } from '../../kernel/json';

const sizeOf = (files: SiteFile[]): number => files.reduce((sum, { bytes }) => sum + bytes, 0);

/** How much of Python, or of the model engine, this browser has stored. */
export class Download {
  readonly total: number;
  received = $state(0);
  problem = $state<string>();

  readonly #extra: Extra;
  #controller = $state.raw<AbortController>();
  #wasStarted = false;
  readonly #tried: string[] = [];

  constructor(extra: Extra) {
    this.#extra = extra;
    this.total = sizeOf(filesOf(extra));
  }

  get status(): 'running' | 'ready' | 'missing' {
    if (this.#controller) return 'running';
    return this.received === this.total ? 'ready' : 'missing';
  }

  async refresh(): Promise<void> {
    if (!this.#controller) await this.#findMissing();
  }

  async start(): Promise<void> {
    if (this.#controller) return;
    const { signal } = (this.#controller = new AbortController());
    const onBytes = (count: number): void => void (this.received += count);
    this.#wasStarted = true;
    this.problem = undefined;
    try {
      for (const { url } of await this.#findMissing()) await storeFile(this.#extra, url, { signal, onBytes });
    } catch (error) {
      if (!signal.aborted) this.problem = errorMessage(error);
    }
    await this.#findMissing();
    this.#controller = undefined;
  }

  /** Its own requests look like uses too, and must not restart it after a failure or a cancel. */
  async startOnce(): Promise<void> {
    if (!this.#wasStarted) await this.start();
  }

  /** Stores one file, if it can. The dialog shows what is still missing. */
  async storeOnce(url: string): Promise<void> {
    if (this.#wasStarted || this.#tried.includes(url)) return;
    this.#tried.push(url);
    await storeFile(this.#extra, url, { onBytes: () => undefined }).catch(() => undefined);
    await this.refresh();
  }

  cancel(): void {
    this.#controller?.abort();
  }

  /** Where the browser refuses its caches, everything is missing, and storing it says why. */
  async #findMissing(): Promise<SiteFile[]> {
    const files = filesOf(this.#extra);
    const missing = await missingFiles(this.#extra, files).catch(() => files);
    this.received = this.total - sizeOf(missing);
    return missing;
  }
}
