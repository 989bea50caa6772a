// Each history entry remembers the workspace that it showed, so that Back and reloading copy nothing.
import { dequal } from 'dequal/lite';
import * as z from 'zod/mini';
import { fail, type Result } from '../../kernel/failure';
import { asObject, errorMessage } from '../../kernel/json';
import type { Workspace } from '../../kernel/workspace';
import type { App } from '../app.svelte';
import { Part } from '../part';
import { readRoute } from './route';

/** The workspace that a link stands for. One that may be stored already opens itself, with `follow`. */
export type Linked = Result<Workspace> | { ok?: undefined; follow: () => Promise<void> };

export class Address extends Part {
  readonly #window = this.app.ports.window;
  /** How many changes of the address have yet to be shown. */
  #waiting = 0;
  #queue = Promise.resolve();
  #isFollowing = $state(false);
  #onOpened = (): void => undefined;
  /** Resolves once the page shows what its first address named. */
  readonly opened = new Promise<void>((resolve) => (this.#onOpened = resolve));

  constructor(app: App) {
    super(app);
    const { history, location } = this.#window;
    app.effect(() => {
      const { id } = app.store;
      if (!this.#isFollowing || this.#waiting || id === this.#rememberedId) return;
      // The link stays in the address only as long as its workspace is on show.
      const withoutLink = location.pathname + location.search;
      history[location.hash ? 'pushState' : 'replaceState']({ workspace: id }, '', withoutLink);
    });
  }

  /** Opens the first workspace, and from then on whatever Back or a link leads to. */
  follow(): Promise<void> {
    const { commands, isEmbedded } = this.app;
    if (!isEmbedded) this.#keepStateOverReloads();
    this.#window.addEventListener('popstate', () => void this.#catchUp());
    this.#isFollowing = true;
    return this.#catchUp((linked) => commands.openFirst(linked?.ok ? linked.value : undefined)).then(
      this.#onOpened,
    );
  }

  /** Undefined if the address holds no link of ours. */
  async read(): Promise<Linked | undefined> {
    const route = readRoute(this.#window.location.hash);
    if (!route) return undefined;
    const open = this.app.added('links').find((links) => Object.hasOwn(links, route.kind))?.[route.kind];
    if (!open) return fail({ code: 'unknown-link' });
    return open(this.app, route.path).catch((error: unknown) =>
      fail({ code: 'not-loaded', detail: errorMessage(error) }),
    );
  }

  get #rememberedId(): unknown {
    return asObject(this.#window.history.state).workspace;
  }

  /** Chromium drops an entry's state at a reload that changes the page's isolation, so the tab keeps a copy. */
  #keepStateOverReloads(): void {
    const { history, location, performance } = this.#window;
    const kept = this.app.ports.storage.value('sessionStorage', 'entry', z.tuple([z.string(), z.unknown()]));
    const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const [hash, state] = kept.read() ?? [];
    if (navigation?.type === 'reload' && !history.state && hash === location.hash)
      history.replaceState(state, '');
    this.#window.addEventListener('beforeunload', () => kept.write([location.hash, history.state]));
  }

  async #show(id: unknown, linked: Linked | undefined): Promise<void> {
    const { store, commands } = this.app;
    if (id === store.id) return;
    if (id) await store.refresh();
    const known = store.entries.find((entry) => entry.id === id);
    if (known) await commands.openWorkspace(known.id);
    else if (linked?.ok === false) store.problem = linked.failure;
    else if (linked?.ok && !dequal(linked.value, store.workspace)) await commands.addWorkspace(linked.value);
  }

  #catchUp(prepare?: (linked: Linked | undefined) => Promise<void>): Promise<void> {
    this.#waiting++;
    return (this.#queue = this.#queue.then(async () => {
      const id = this.#rememberedId;
      const linked = await this.read();
      await prepare?.(linked);
      await this.#show(id, linked);
      if (linked && 'follow' in linked) await linked.follow();
      // A link that did not open stands for no workspace, and is tried again at a reload.
      const state = linked?.ok === false ? null : { workspace: this.app.store.id };
      if (--this.#waiting === 0) this.#window.history.replaceState(state, '');
    }));
  }
}
