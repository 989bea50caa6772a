import type { Failure } from '../../kernel/failure';
import { takeLock, whenFree } from '../../platform/storage/tab-lock';
import { Part } from '../../playground/part';
import { fileSize } from '../../ui/format';
import type { CatalogModel } from './catalog';
import { LocalModelError, localFailure } from './errors';
import { ModelLoader } from './model-loader.svelte';
import { fileId, type PartStorage, type StoredModel } from './part-storage';
import { Sources } from './sources.svelte';
import * as strings from './strings';

const PROGRESS_EVERY_MS = 100;

/** The models that are stored to run in the page. Their code loads only when one is listed or used. */
export class LocalModels extends Part {
  readonly sources = this.app.part(Sources);
  stored = $state.raw<StoredModel[]>([]);
  /** Whether `stored` has been read, or found unreadable. */
  isListed = $state(false);
  /** The id of the model being downloaded, or the name of the file being copied. */
  busyWith = $state<string>();
  /** Another tab is downloading that model. This one goes on if it stops. */
  isWaiting = $state(false);
  problem = $state.raw<Failure>();

  #download: AbortController | undefined;
  /** With a download's progress, or with nothing once storage has changed. */
  readonly #tellTabs = this.app.ports.storage.channel<StoredModel | null>('models', (progress) =>
    progress ? this.#show(progress) : void this.refresh(),
  );

  /** Blocked storage is reported when the user tries to store something. */
  async refresh(): Promise<void> {
    this.stored = await this.#storage()
      .then((storage) => storage.list())
      .catch(() => this.stored);
    this.isListed = true;
  }

  async download(model: CatalogModel): Promise<StoredModel | undefined> {
    if (this.busyWith) return undefined;
    const { signal } = (this.#download = new AbortController());
    return this.#change(async (storage) => {
      const release = await this.#lock(model.id, signal);
      return this.#downloadRest(storage, model, signal).finally(release);
    }, model.id);
  }

  cancel(): void {
    this.#download?.abort();
  }

  add(file: File): Promise<StoredModel | undefined> {
    return this.#change(async (storage) => {
      const { importFile } = await import('./import-file');
      await this.#assertRoom(file.size, await storage.find(fileId(file.name)));
      this.app.part(ModelLoader).unload(fileId(file.name));
      return importFile(storage, file);
    }, file.name);
  }

  async remove(id: string): Promise<void> {
    this.app.part(ModelLoader).unload(id);
    await this.#change((storage) => storage.remove(id));
  }

  async #downloadRest(storage: PartStorage, model: CatalogModel, signal: AbortSignal): Promise<StoredModel> {
    const saved = await storage.find(model.id);
    if (saved?.complete) return saved;
    await this.#assertRoom(saved?.total ?? model.bytes, saved);
    const { downloadModel } = await import('./download');
    let latest: StoredModel | undefined;
    // On a timer, so that a download that stalls still shows how far it came.
    const timer = setInterval(() => {
      if (!latest) return;
      this.#show(latest);
      this.#tellTabs(latest);
    }, PROGRESS_EVERY_MS);
    return this.sources
      .tryInTurn(model, (url, onFound) =>
        downloadModel(storage, model, url, {
          fetch: this.app.ports.fetch,
          signal,
          onProgress(progress) {
            onFound();
            latest = progress;
          },
        }),
      )
      .finally(() => clearInterval(timer));
  }

  #show(progress: StoredModel): void {
    this.stored = [...this.stored.filter(({ id }) => id !== progress.id), progress];
  }

  /** Two tabs that wrote the same model would only undo each other. */
  async #lock(id: string, signal: AbortSignal): Promise<() => void> {
    const { storage } = this.app.ports;
    const name = `model-lock:${id}`;
    const take = async (): Promise<(() => void) | undefined> => {
      while (!signal.aborted) {
        const release = await takeLock(storage, name);
        if (release) return signal.aborted ? void release() : release;
        this.isWaiting = !signal.aborted;
        await whenFree(storage, name);
      }
      return undefined;
    };
    const cancelled = new Promise<undefined>((resolve) =>
      signal.addEventListener('abort', () => resolve(undefined)),
    );
    const release = await Promise.race([take(), cancelled]);
    this.isWaiting = false;
    if (!release) throw signal.reason;
    return release;
  }

  /** On plain http the browser gives no estimate, and a full disk shows only when a part is written. */
  async #assertRoom(bytes: number, saved: StoredModel | undefined): Promise<void> {
    const estimate = await this.app.ports.window.navigator.storage?.estimate?.().catch(() => undefined);
    const free = Math.max(0, (estimate?.quota ?? Infinity) - (estimate?.usage ?? 0));
    const needed = bytes - (saved?.received ?? 0);
    if (needed <= free) return;
    const words = strings[this.app.preferences.language];
    throw new LocalModelError('storage-full', words.room(fileSize(needed), fileSize(free)));
  }

  async #storage(): Promise<PartStorage> {
    return new (await import('./idb-storage')).IdbStorage(this.app.ports.storage);
  }

  async #change<T>(work: (storage: PartStorage) => Promise<T>, busyWith?: string): Promise<T | undefined> {
    this.problem = undefined;
    if (busyWith) this.busyWith = busyWith;
    try {
      return await work(await this.#storage());
    } catch (error) {
      if (!(error instanceof DOMException && error.name === 'AbortError')) this.problem = localFailure(error);
      return undefined;
    } finally {
      await this.refresh();
      this.#tellTabs(null);
      if (busyWith) this.busyWith = undefined;
    }
  }
}
