<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CirclePause from '@lucide/svelte/icons/circle-pause';
  import { useApp } from '../../../playground/context';
  import type { Places } from '../../../playground/feature';
  import Outlet from '../../../playground/Outlet.svelte';
  import Lane from '../../../playground/trace/Lane.svelte';
  import { useStrings } from '../../../ui/language';
  import * as graphStrings from '../graph/strings';
  import Waiting from '../graph/ui/Waiting.svelte';
  import * as strings from '../strings';

  let { file, output, waits = [] }: Places['scriptEnd'] = $props();
  const { session, view } = useApp();
  const words = $derived.by(useStrings(strings));
  const graphWords = $derived.by(useStrings(graphStrings));
  const colour = $derived(waits.length ? 'var(--warning)' : 'var(--success)');
</script>

<Lane route="in-app" {colour}>
  <div class={['stack end', { waiting: waits.length }]} data-testid="script-end">
    <div class="cluster">
      {#if waits.length}
        <CirclePause color={colour} />
        <b>{graphWords.waiting(file)}</b>
      {:else}
        <CircleCheck color={colour} />
        <span>{words.finished(file)}</span>
      {/if}
      <button class="button small push" onclick={() => view.showPanel('console')}>
        {words.showConsole}
      </button>
    </div>
    {#if waits.length}<Waiting {file} {waits} />{/if}
    <Outlet place="notices" props={{ said: output, isScript: true, again: () => session.runScript(file) }} />
  </div>
</Lane>

<style>
  .end {
    padding: 0.3rem 0.4rem 0.3rem 0.8rem;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 0.875rem;
  }
  .waiting {
    padding: 0.4rem 0.8rem 0.7rem;
    border: 1px solid var(--warning);
  }
  b {
    flex: 1 1 10rem;
    color: var(--warning);
    font-weight: 500;
    overflow-wrap: anywhere;
  }
</style>
