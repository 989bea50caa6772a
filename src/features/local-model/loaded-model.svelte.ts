import { Part } from '../../playground/part';
import type { LocalEngine } from './engine';
import { LocalModelError } from './errors';

/** The one stored model that is in memory. */
export class LoadedModel extends Part {
  isLoading = $state(false);

  #engine: LocalEngine | undefined;
  #loaded: { id: string; engine: Promise<LocalEngine> } | undefined;

  engineWith(id: string): Promise<LocalEngine> {
    if (this.#loaded?.id !== id) this.#loaded = { id, engine: this.#load(id) };
    return this.#loaded.engine;
  }

  unload(id: string): void {
    if (this.#loaded?.id !== id) return;
    this.#loaded = undefined;
    void this.#engine?.unload();
  }

  async #load(id: string): Promise<LocalEngine> {
    this.isLoading = true;
    try {
      const storage = new (await import('./idb-storage')).IdbStorage(this.app.ports.storage);
      const saved = await storage.find(id);
      if (!saved?.complete) throw new LocalModelError('not-stored', saved?.name ?? id);
      const model = await storage.read(id);
      this.#engine ??= new (await import('./engine')).LocalEngine();
      await this.#engine.load(model);
      return this.#engine;
    } catch (error) {
      if (this.#loaded?.id === id) this.#loaded = undefined;
      throw error;
    } finally {
      this.isLoading = false;
    }
  }
}
