<!-- What the odds are, and what to do where the present model has none. -->
<script lang="ts">
  import { OpenModels } from '../../../playground/connection/open-models.svelte';
  import { useApp } from '../../../playground/context';
  import { useStrings } from '../../../ui/language';
  import Lazy from '../../../ui/Lazy.svelte';
  import { loadModelOffer } from '../../local-model/feature';
  import { LiveOdds } from '../live-odds.svelte';
  import * as strings from '../strings';
  import TrialsButton from './TrialsButton.svelte';

  const app = useApp();
  const odds = app.part(LiveOdds);
  const openModels = app.part(OpenModels);
  const all = useStrings(strings);
  const words = $derived(all().panel);

  function show(): void {
    odds.setOpen(true);
    app.view.panel = 'tools';
    app.view.pane = 'trace';
  }
</script>

<div class="stack">
  <p>{words.intro}</p>
  {#if odds.model}
    {#if !odds.isOpen}<div><button class="button small" onclick={show}>{words.show}</button></div>{/if}
    {#if openModels.isServer}<p class="hint">{words.onServer}</p>{/if}
    <ul class="hint">
      {#each words.tips as tip (tip)}<li>{tip}</li>{/each}
    </ul>
  {:else}
    <p class="hint">{words.none}</p>
  {/if}
  <div class="cluster"><span class="hint">{words.counting}</span><TrialsButton /></div>
  {#if !odds.model}<div><Lazy load={loadModelOffer} /></div>{/if}
</div>

<style>
  ul {
    margin: 0;
    padding-inline-start: 1.2rem;
  }
</style>
