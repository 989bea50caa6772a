import { SvelteSet } from 'svelte/reactivity';
import { Part } from '../../playground/part';
import { DEFAULT_MODEL } from './catalog';
import { LocalModels } from './local-models.svelte';
import { fileId } from './part-storage';

/** The default model, one press away. Every place that offers it shows this one state. */
export class Offer extends Part {
  readonly #local = this.app.part(LocalModels);
  readonly #places = new SvelteSet<() => void>();
  /** It was asked for and is not selected yet. */
  #isAsked = $state(false);
  #isDismissed = $state(false);

  /** Whole or in part. The same file from a teacher's USB stick is as good as a download. */
  readonly stored = $derived(
    this.#local.stored.find(({ id, complete }) => complete && id === fileId(DEFAULT_MODEL.file)) ??
      this.#local.stored.find(({ id }) => id === DEFAULT_MODEL.id),
  );
  readonly isDownloading = $derived(this.#local.busyWith === DEFAULT_MODEL.id);
  /** The stored model that answers, whichever it is. */
  readonly inUse = $derived.by(() => {
    const { models, store } = this.app;
    if (models.source !== 'local') return undefined;
    return this.#local.stored.find(({ id, complete }) => complete && id === store.workspace.localModel);
  });
  /** Something is unfinished, and no place on screen shows it. */
  readonly needsPlace = $derived.by(() => {
    if (this.#places.size || !this.#local.isListed) return false;
    if (this.isDownloading) return true;
    if (this.#isDismissed || this.inUse) return false;
    return this.#isAsked || this.stored?.complete === false || this.app.models.source === 'local';
  });

  /** Counts a place as on screen, until the function returned is called. */
  showIn(onready: () => void): () => void {
    this.#places.add(onready);
    return () => this.#places.delete(onready);
  }

  async accept(): Promise<void> {
    const { store, models } = this.app;
    const choice = (): string => [store.id, models.source, store.workspace.localModel].join();
    const before = choice();
    [this.#isAsked, this.#isDismissed] = [true, false];
    await this.#local.refresh();
    const model = this.stored?.complete ? this.stored : await this.#local.download(DEFAULT_MODEL);
    // Minutes may have passed. Whoever has opened or chosen something else meanwhile is asked again.
    if (model && choice() === before) this.select(model.id);
  }

  select(id: string): void {
    this.#isAsked = false;
    this.app.store.update({ source: 'local', localModel: id });
    for (const onready of [...this.#places]) onready();
  }

  dismiss(): void {
    this.#isDismissed = true;
  }
}
