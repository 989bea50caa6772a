// The hosts and secrets that the user has granted to each workspace.
import * as z from 'zod/mini';
import { isGrantable } from '../../kernel/access/origin';
import type { HeldSecret } from '../../platform/secrets/detector';
import { Part } from '../../playground/part';
import { PrivateStore } from '../../playground/workspaces/private-store.svelte';
import { secretsInHeader } from '../../wire/header-secrets';

/** Those of the open workspace. */
export class Access extends Part {
  readonly #store = this.app.store;
  readonly #hosts = new PrivateStore(this.app, 'hosts', z.array(z.string()));
  readonly #secrets = new PrivateStore(this.app, 'secrets', z.record(z.string(), z.string()));
  readonly #hostedTools = new PrivateStore(this.app, 'hostedTools', z.array(z.string()));
  /** Tools that the model's provider runs itself, such as a web search. */
  readonly hostedTools = $derived(this.#hostedTools.read(this.#store.id) ?? []);
  readonly origins = $derived(this.#hosts.read(this.#store.id)?.filter(isGrantable) ?? []);
  readonly secrets = $derived(this.#secrets.read(this.#store.id) ?? {});
  readonly secretNames = $derived(Object.keys(this.secrets));
  readonly isRemembered = $derived(this.#secrets.isRemembered(this.#store.id));

  /** Those of every workspace. One is often a whole header, such as "Bearer …". */
  get allSecrets(): HeldSecret[] {
    const all = this.#secrets.readAll().flatMap((secrets) => Object.entries(secrets));
    return all.flatMap(([name, text]) =>
      secretsInHeader('Authorization', text).map((value) => ({ name, value })),
    );
  }

  allow(origin: string): void {
    if (!this.origins.includes(origin)) this.#hosts.write(this.#store.id, [...this.origins, origin], true);
  }

  revoke(origin: string): void {
    const others = this.origins.filter((other) => other !== origin);
    this.#hosts.write(this.#store.id, others, true);
  }

  allowHostedTool(name: string): void {
    const others = this.hostedTools.filter((other) => other !== name);
    this.#hostedTools.write(this.#store.id, [...others, name], true);
  }

  revokeHostedTool(name: string): void {
    this.#hostedTools.write(
      this.#store.id,
      this.hostedTools.filter((other) => other !== name),
      true,
    );
  }

  setSecret(name: string, value: string): void {
    this.#keep({ ...this.secrets, [name]: value });
  }

  removeSecret(name: string): void {
    const { [name]: _removed, ...others } = this.secrets;
    this.#keep(others);
  }

  remember(isRemembered: boolean): void {
    this.#secrets.write(this.#store.id, this.secrets, isRemembered);
  }

  #keep(secrets: Record<string, string>): void {
    this.#secrets.write(this.#store.id, secrets);
    // A top level may have failed for want of this name.
    this.app.toolbox.reload();
  }
}
