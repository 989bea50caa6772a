<script lang="ts">
  import type { Component } from 'svelte';
  import { t } from '../../state/preferences.svelte';

  let { load }: { load: () => Promise<{ default: Component }> } = $props();
</script>

{#await load() then { default: Loaded }}
  <Loaded />
{:catch}
  <p class="problem" role="alert">{t().common.notLoaded}</p>
{/await}
