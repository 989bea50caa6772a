<script lang="ts">
  import { parseBaseUrl } from '../../kernel/endpoint';
  import Disclosure from '../../ui/Disclosure.svelte';
  import { useStrings } from '../../ui/language';
  import { providerOf, PROVIDERS } from '../../wire/providers';
  import { useApp } from '../context';
  import { changesForAddress } from './address';
  import AdvancedFields from './AdvancedFields.svelte';
  import ConnectionTest from './ConnectionTest.svelte';
  import KeyField from './KeyField.svelte';
  import ModelField from './ModelField.svelte';
  import * as strings from './strings';

  const { connections } = useApp();
  const words = $derived.by(useStrings(strings));
  const baseUrl = $derived(connections.endpoint.baseUrl);
  /** Text that is not an address yet. The connection keeps its last good one meanwhile. */
  let unfinished = $state<string>();
  const provider = $derived(providerOf(unfinished ?? baseUrl));

  function setAddress(text: string): void {
    const parsed = text.trim() && !text.includes('<resource>') ? parseBaseUrl(text) : undefined;
    unfinished = parsed || !text.trim() ? undefined : text;
    if (!parsed) return;
    connections.edit(changesForAddress(connections.endpoint, parsed));
    if (parsed.key) connections.setSecrets({ key: parsed.key });
  }

  /** Another provider is another connection. The one in use stays saved, unless nothing was entered for it. */
  function chooseProvider(id: string): void {
    if (baseUrl || provider) {
      if (!connections.endpoint.model && !connections.secrets.key) connections.forget();
      connections.use();
    }
    setAddress(PROVIDERS.find((preset) => preset.id === id)?.baseUrls[0] ?? '');
  }

  function commitAddress(input: HTMLInputElement): void {
    setAddress(input.value);
    input.value = unfinished ?? baseUrl;
  }
</script>

<div class="stack loose">
  <div class="address">
    <label class="field">
      {words.provider}
      <select class="input" bind:value={() => provider?.id ?? '', chooseProvider}>
        <option value="">{words.custom}</option>
        {#each PROVIDERS as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
    <label class="field">
      {words.baseUrl}
      <input
        class="input mono"
        inputmode="url"
        spellcheck="false"
        placeholder="https://…/v1"
        aria-invalid={unfinished !== undefined}
        value={unfinished ?? baseUrl}
        onchange={({ currentTarget }) => commitAddress(currentTarget)}
      />
    </label>
    {#if unfinished !== undefined}
      <p class="problem" role="alert">{unfinished.includes('<') ? words.fillIn : words.badUrl}</p>
    {:else if provider && provider.baseUrls.length > 1}
      <div class="cluster">
        {#each provider.baseUrls.filter((url) => url !== baseUrl) as url (url)}
          <button class="button quiet small" onclick={() => setAddress(url)}>
            {words.useUrl(new URL(url).host)}
          </button>
        {/each}
      </div>
    {/if}
  </div>
  <KeyField />
  <ModelField />
  <Disclosure summary={words.advanced}>
    {#key baseUrl}<AdvancedFields />{/key}
  </Disclosure>
  <div class="stack"><ConnectionTest /></div>
</div>

<style>
  .address {
    display: grid;
    grid-template-columns: 11rem minmax(0, 1fr);
    gap: 0.3rem 0.75rem;
  }
  .address > :nth-child(3) {
    grid-column: 1 / -1;
  }
  @media (width < 44rem) {
    .address {
      grid-template-columns: minmax(0, 1fr);
      row-gap: 0.75rem;
    }
  }
</style>
