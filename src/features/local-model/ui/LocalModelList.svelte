<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Download from '@lucide/svelte/icons/download';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { useApp } from '../../../playground/context';
  import DownloadItem from '../../../ui/DownloadItem.svelte';
  import FilePicker from '../../../ui/FilePicker.svelte';
  import { fileSize } from '../../../ui/format';
  import IconButton from '../../../ui/IconButton.svelte';
  import { useStrings } from '../../../ui/language';
  import { CATALOG, DEFAULT_HUB, DEFAULT_MODEL, type CatalogModel } from '../catalog';
  import { LocalModels } from '../local-models.svelte';
  import type { StoredModel } from '../part-storage';
  import * as strings from '../strings';
  import DownloadProblem from './DownloadProblem.svelte';

  let { onchosen }: { onchosen?: (id: string) => void } = $props();
  const app = useApp();
  const { store, models, preferences, t } = app;
  const local = app.part(LocalModels);
  const words = $derived.by(useStrings(strings));
  const ownFiles = $derived(local.stored.filter(({ id }) => !CATALOG.some((model) => model.id === id)));
  let picker: FilePicker;

  void local.refresh();
  void local.sources.lookAtSite();

  function setMirror(hub: string): void {
    preferences.choose({ hub });
    store.update({ modelMirror: hub || undefined });
  }

  /** Who answers stays as it is, since a model may only be stored ahead for a class. */
  function choose(model: StoredModel | undefined): void {
    if (!model) return;
    store.update({ localModel: model.id });
    onchosen?.(model.id);
  }

  function use(model: StoredModel): void {
    store.update({ source: 'local' });
    choose(model);
  }

  function factsOf(offer: CatalogModel, stored: StoredModel | undefined): string {
    const from = stored?.complete ? '' : words.from(local.sources.hostOf(offer));
    const recommended = offer === DEFAULT_MODEL ? words.recommended : '';
    return [fileSize(stored?.total ?? offer.bytes), offer.licence, from, recommended]
      .filter(Boolean)
      .join(' · ');
  }

  async function addPicked([file]: File[]): Promise<void> {
    if (file) choose(await local.add(file));
  }
</script>

{#snippet row(name: string, facts: string, stored: StoredModel | undefined, offer?: CatalogModel)}
  {const isDownloading = $derived(offer !== undefined && local.busyWith === offer.id)}
  {const isPartial = $derived(stored !== undefined && !stored.complete)}
  <DownloadItem
    {name}
    facts="{stored && isPartial ? `${fileSize(stored.received)} / ` : ''}{facts}"
    progress={isDownloading || isPartial ? (stored?.received ?? 0) / (stored?.total || 1) : undefined}
  >
    {#if stored?.complete && models.source === 'local' && store.workspace.localModel === stored.id}
      <span class="badge"><Check />{words.inUse}</span>
    {:else if stored?.complete}
      <button class="button small" onclick={() => use(stored)}>{words.use}</button>
    {:else if offer}
      <button
        class={['button small', { primary: offer === DEFAULT_MODEL && !isDownloading }]}
        disabled={!isDownloading && local.busyWith !== undefined}
        onclick={async () => (isDownloading ? local.cancel() : choose(await local.download(offer)))}
      >
        {#if isDownloading}{t().common.cancel}{:else}<Download />{stored ? words.resume : words.download}{/if}
      </button>
    {/if}
    {#if stored && !isDownloading}
      <IconButton icon={Trash} label={words.remove(name)} onclick={() => local.remove(stored.id)} />
    {/if}
  </DownloadItem>
{/snippet}

<div class="stack loose">
  <p>{words.intro}</p>
  <ul class="stack flush">
    {#each CATALOG as offer (offer.id)}
      {const stored = $derived(local.stored.find(({ id }) => id === offer.id))}
      {@render row(offer.name, factsOf(offer, stored), stored, offer)}
    {/each}
    {#each ownFiles as stored (stored.id)}{@render row(stored.name, fileSize(stored.total), stored)}{/each}
  </ul>
  {#if local.isWaiting}<p class="hint" role="status">{words.otherTab}</p>{/if}
  {#if local.problem}<DownloadProblem failure={local.problem} />{/if}
  <div class="field">
    <label class="field">
      {words.mirror}
      <input
        class="input mono"
        inputmode="url"
        placeholder={DEFAULT_HUB}
        bind:value={() => local.sources.mirror, setMirror}
      />
    </label>
    <p class="hint">{words.mirrorHint}</p>
  </div>
  <div class="cluster">
    <button class="button" disabled={local.busyWith !== undefined} onclick={() => picker.open()}>
      <FolderOpen />{words.file}
    </button>
    {#if local.busyWith && !CATALOG.some(({ id }) => id === local.busyWith)}<span class="hint" role="status">
        {words.copying(local.busyWith)}
      </span>{/if}
    <FilePicker bind:this={picker} accept=".gguf" data-testid="gguf-file" onpick={addPicked} />
  </div>
</div>
