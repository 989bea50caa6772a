<script lang="ts">
  import Scale from '@lucide/svelte/icons/scale';
  import type { Tool } from '../../../kernel/tool';
  import { useApp } from '../../../playground/context';
  import { useStrings } from '../../../ui/language';
  import { percent } from '../bars';
  import { LiveOdds } from '../live-odds.svelte';
  import { SentenceWeights } from '../sentence-weights.svelte';
  import * as strings from '../strings';
  import TroubleNote from './TroubleNote.svelte';
  import WeighedSentences from './WeighedSentences.svelte';

  let { tool }: { tool: Tool } = $props();
  const app = useApp();
  const odds = app.part(LiveOdds);
  const weights = app.part(SentenceWeights);
  const words = $derived.by(useStrings(strings));
  const { name, description } = $derived(tool.spec);
  const bar = $derived(name ? odds.bars.find(({ choice }) => choice === name) : undefined);
  const isWeighed = $derived(weights.toolName === name);
</script>

{#if bar}
  <div class={['cluster', { stale: odds.isStale }]} data-testid="tool-odds" aria-busy={odds.isStale}>
    <span class="hint">{words.share}</span>
    <b>{percent(bar.chance)}</b>
    {#if bar.earlier !== undefined && percent(bar.earlier) !== percent(bar.chance)}
      <span class="hint">{words.was(percent(bar.earlier))}</span>
    {/if}
    {#if odds.model?.isRecorded}<span class="badge warning">{words.recorded}</span>{/if}
    {#if odds.isStale && odds.mayWork}<i class="spinner" role="img" aria-label={words.renewing}></i>{/if}
    {#if description?.trim()}
      <button class="button quiet small push" aria-expanded={isWeighed} onclick={() => weights.toggle(name)}>
        <Scale />{words.weigh}
      </button>
    {/if}
  </div>
  {#if isWeighed && weights.weighing?.sentences.length}
    <WeighedSentences
      weighing={weights.weighing}
      chance={bar.chance}
      isStale={odds.isStale}
      isWorking={odds.mayWork && !odds.isStale && !weights.trouble}
    />
    {#if weights.trouble}<TroubleNote trouble={weights.trouble} onretry={() => weights.retry()} />{/if}
  {/if}
{:else if odds.isOpen && odds.trouble?.code === 'not-recorded'}
  <p class="hint">{words.troubles['not-recorded']}</p>
{/if}

<style>
  b {
    color: var(--accent);
    font-variant-numeric: tabular-nums;
  }
  .stale b {
    color: var(--muted);
  }
  .push {
    margin-inline-end: -0.45rem;
  }
</style>
