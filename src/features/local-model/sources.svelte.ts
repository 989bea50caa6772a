import { SvelteSet } from 'svelte/reactivity';
import { Part } from '../../playground/part';
import { DEFAULT_MODEL, modelUrl, type CatalogModel } from './catalog';
import { LocalModelError } from './errors';

const onSite = (file: string): string => `models/${file}`;

/** Where a model comes from: this site if it carries a copy, else the mirror, else the hub. */
export class Sources extends Part {
  readonly mirror = $derived(this.app.store.workspace.modelMirror ?? this.app.preferences.hub);

  /** The ids of the models that the site seems to carry. */
  readonly #carried = new SvelteSet<string>();
  #looked: Promise<void> | undefined;

  /** The host that a download would ask. Unset for this site. */
  hostOf(model: CatalogModel): string | undefined {
    if (this.#carried.has(model.id)) return undefined;
    try {
      // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is read once
      return new URL(modelUrl(model, this.mirror)).host;
    } catch {
      return this.mirror;
    }
  }

  /** Reads the notice that stands beside the default model, since some servers would read all of the model to answer. */
  lookAtSite(): Promise<void> {
    const { id, file } = DEFAULT_MODEL;
    const look = async (): Promise<void> => {
      const response = await this.app.ports.fetch(onSite(file.replace(/\.gguf$/, '.LICENSE.txt')), {
        cache: 'no-cache',
      });
      // Some hosts answer every address with the page.
      if ((await response.text()).startsWith(file)) this.#carried.add(id);
    };
    return (this.#looked ??= look().catch(() => (this.#looked = undefined)));
  }

  /** Calls `download` with the site's address for the model, and with the mirror's if the site has no copy. */
  async tryInTurn<T>(
    model: CatalogModel,
    download: (url: string, onFound: () => void) => Promise<T>,
  ): Promise<T> {
    try {
      return await download(onSite(model.file), () => this.#carried.add(model.id));
    } catch (error) {
      const code = error instanceof LocalModelError ? error.code : undefined;
      const isAbsent =
        code === 'hub-refused' ||
        code === 'not-gguf' ||
        (code === 'hub-unreachable' && !this.#carried.has(model.id));
      if (!isAbsent) throw error;
    }
    this.#carried.delete(model.id);
    return download(modelUrl(model, this.mirror), () => undefined);
  }
}
