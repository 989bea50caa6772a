import { dequal } from 'dequal/lite';
import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { compact } from '../../../kernel/json';
import { unusedName } from '../../../kernel/names';
import type { Tool, ToolSpec } from '../../../kernel/tool';
import type { App } from '../../../playground/app.svelte';
import { Part } from '../../../playground/part';
import { missingSecrets, type ServerDraft } from '../address';
import { extendNaming, freeOf } from '../names';
import type { McpServer } from '../schema';
import { ServerAccess, type Choices } from './access';
import { Link } from './link.svelte';

/** A server of the open workspace, with what this browser knows of it. */
export type KnownServer = ServerDraft & Choices & { linkId: string };

/** The open workspace's servers. Exactly those that the user has connected have a link. */
export class McpServers extends Part {
  readonly #store = this.app.store;
  readonly #secrets = this.app.part(ServerAccess).secrets;
  readonly #choices = this.app.part(ServerAccess).choices;
  readonly #links = new SvelteMap<string, Link>();
  readonly #listed = $derived(this.#store.workspace.mcpServers);

  readonly all = $derived.by((): KnownServer[] => {
    const { id } = this.#store;
    // A file that was written by hand may repeat a name.
    const distinct = (this.#listed ?? []).filter(
      (server, index, all) => all.findIndex(({ name }) => name === server.name) === index,
    );
    return distinct.map((server) => {
      const draft = { server, secrets: this.#secrets.read(id, server) };
      return { ...draft, ...this.#choices.read(id, server), linkId: JSON.stringify([id, draft]) };
    });
  });
  readonly #namings = $derived(this.all.map(({ naming }) => naming));
  /** Those whose tools are not known. A server that was lost keeps its list. */
  readonly unlisted = $derived(
    this.all.filter((known) => {
      const link = this.linkOf(known);
      return link?.state.status !== 'connected' && !link?.tools.length;
    }),
  );
  readonly remembersSecrets = $derived(this.all.length > 0 && this.#secrets.isRemembered(this.#store.id));

  constructor(app: App) {
    super(app);
    app.effect(() => {
      void this.all;
      untrack(() => this.#sync());
    });
    app.effect(() => () => this.#links.forEach((link) => link.close()));
  }

  linkOf({ linkId }: KnownServer): Link | undefined {
    return this.#links.get(linkId);
  }

  /** Resolves once no server is worth waiting for. */
  async settled(): Promise<void> {
    this.#sync();
    await Promise.all([...this.#links.values()].map(({ settled }) => settled));
  }

  /** The connected servers' tools, under names that none of `local` has. */
  beside(local: Tool[]): Tool[] {
    const localNames = local.map(({ spec }) => spec.name);
    const nameFor = freeOf(localNames, this.#namings);
    return this.all.flatMap((known) => {
      const { server, naming, isTrusted } = known;
      const link = this.linkOf(known);
      if (!link) return [];
      return link.tools.map(({ listed, ...spec }): Tool => ({
        spec: { ...spec, name: nameFor(spec.name, server.name, naming) },
        returnDirect: false,
        server: { name: server.name, toolName: spec.name, isTrusted, listed },
        call: async (args, options) => {
          // With the call's start saved, not even a crash can make it go twice.
          await this.#store.save();
          return link.call(spec.name, args, options, this.#store.settings.toolTimeoutMs);
        },
      }));
    });
  }

  /** Adds a server, or puts it in the place of `old`. Pasting the same one again only renews its secrets. */
  save(draft: ServerDraft, options: { old?: KnownServer; remember?: boolean; connect?: boolean } = {}): void {
    const { id } = this.#store;
    const isSame = (known: KnownServer): boolean =>
      known.server.url === draft.server.url &&
      (!Object.keys(known.secrets.parameters).length ||
        dequal(known.secrets.parameters, draft.secrets.parameters));
    const old =
      options.old ?? this.all.find((known) => known.server.name === draft.server.name && isSame(known));
    const names = this.all.map(({ server }) => server.name);
    const others = names.filter((name) => name !== old?.server.name);
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing follows it
    const name = unusedName(draft.server.name, new Set(others));
    const kept = { ...old?.server, transport: undefined, headers: undefined };
    const server = compact({ ...kept, ...draft.server, name });
    const servers = this.all.map((known) => (known.server.name === old?.server.name ? server : known.server));

    const oldChoices = old && this.#choices.read(id, old.server);
    if (old) this.#forget(old.server);
    this.#secrets.write(id, server, { ...old?.secrets, ...draft.secrets }, options.remember);
    const isTrusted = old !== undefined && old.isTrusted && isSame(old);
    const choices = { isConnected: options.connect ?? true, isTrusted, naming: old?.naming ?? [] };
    this.#choices.write(id, server, { ...oldChoices, ...choices }, true);
    this.#store.update({ mcpServers: servers.includes(server) ? servers : [...servers, server] });
    this.#retry(server.name);
  }

  remove({ server }: KnownServer): void {
    const others = this.all.filter((known) => known.server.name !== server.name).map((known) => known.server);
    this.#forget(server);
    this.#store.update({ mcpServers: others.length ? others : undefined });
  }

  connect({ server }: KnownServer): void {
    this.choose(server.name, { isConnected: true });
    this.#retry(server.name);
  }

  choose(name: string, changes: Partial<Choices>): void {
    const { id } = this.#store;
    const server = this.#named(name)?.server;
    if (server) this.#choices.write(id, server, { ...this.#choices.read(id, server), ...changes }, true);
  }

  #named(name: string): KnownServer | undefined {
    return this.all.find(({ server }) => server.name === name);
  }

  #retry(name: string): void {
    const known = this.#named(name);
    if (known) this.linkOf(known)?.open();
  }

  #forget(server: McpServer): void {
    this.#secrets.write(this.#store.id, server, undefined);
    this.#choices.write(this.#store.id, server, undefined, true);
  }

  #sync(): void {
    const wanted = this.all.filter((known) => known.isConnected && !missingSecrets(known).length);
    for (const [linkId, link] of this.#links) {
      if (wanted.some((known) => known.linkId === linkId)) continue;
      link.close();
      this.#links.delete(linkId);
    }
    for (const known of wanted.filter((each) => !this.linkOf(each)))
      this.#links.set(
        known.linkId,
        new Link(this.app.ports.fetch, known, [...this.#links.values()], (tools) =>
          this.#name(known.linkId, tools),
        ),
      );
  }

  #name(linkId: string, tools: ToolSpec[]): void {
    const known = this.all.find((each) => each.linkId === linkId);
    if (!known) return;
    const { server, naming: before } = known;
    const names = tools.map(({ name }) => name);
    const naming = extendNaming(before, names, server.name, this.#namings);
    if (naming.length > before.length) this.choose(server.name, { naming });
  }
}
