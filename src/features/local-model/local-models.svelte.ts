import type { Failure } from '../../kernel/failure';
import { Part } from '../../playground/part';
import type { CatalogModel } from './catalog';
import { LoadedModel } from './loaded-model.svelte';
import { localFailure } from './local-model';
import type { PartStorage, StoredModel } from './part-storage';

const PROGRESS_EVERY_MS = 100;

/** The models that are stored to run in the page. Their code loads only when one is listed or used. */
export class LocalModels extends Part {
  stored = $state.raw<StoredModel[]>([]);
  /** The id of the model being downloaded, or the name of the file being copied. */
  busyWith = $state<string>();
  problem = $state.raw<Failure>();

  #download: AbortController | undefined;

  refresh(): Promise<void> {
    return this.#withStorage(async () => undefined);
  }

  download(model: CatalogModel, hub: string): Promise<StoredModel | undefined> {
    const { signal } = (this.#download = new AbortController());
    let latest: StoredModel | undefined;
    // On a timer, so that a download that stalls still shows how far it came.
    const timer = setInterval(() => {
      const progress = latest;
      if (progress) this.stored = [...this.stored.filter(({ id }) => id !== progress.id), progress];
    }, PROGRESS_EVERY_MS);
    const onProgress = (progress: StoredModel): void => void (latest = progress);
    const work = async (storage: PartStorage): Promise<StoredModel> =>
      (await import('./download')).downloadModel(storage, model, hub, {
        fetch: this.app.ports.fetch,
        signal,
        onProgress,
      });
    return this.#withStorage(work, model.id).finally(() => clearInterval(timer));
  }

  cancel(): void {
    this.#download?.abort();
  }

  add(file: File): Promise<StoredModel | undefined> {
    return this.#withStorage(
      async (storage) => (await import('./import-file')).importFile(storage, file),
      file.name,
    );
  }

  async remove(id: string): Promise<void> {
    this.app.part(LoadedModel).unload(id);
    await this.#withStorage((storage) => storage.remove(id));
  }

  async #storage(): Promise<PartStorage> {
    return new (await import('./idb-storage')).IdbStorage(this.app.ports.storage);
  }

  async #withStorage<T>(
    work: (storage: PartStorage) => Promise<T>,
    busyWith?: string,
  ): Promise<T | undefined> {
    if (busyWith) [this.busyWith, this.problem] = [busyWith, undefined];
    try {
      const storage = await this.#storage();
      return await work(storage).finally(async () => (this.stored = await storage.list()));
    } catch (error) {
      if (!(error instanceof DOMException && error.name === 'AbortError')) this.problem = localFailure(error);
      return undefined;
    } finally {
      if (busyWith) this.busyWith = undefined;
    }
  }
}
