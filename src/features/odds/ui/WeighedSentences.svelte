<script lang="ts">
  import { useStrings } from '../../../ui/language';
  import { Portion } from '../../../ui/portion.svelte';
  import ShowMore from '../../../ui/ShowMore.svelte';
  import { percent, pointsMoved } from '../bars';
  import type { Weighing } from '../sentence-weights.svelte';
  import * as strings from '../strings';

  interface Props {
    weighing: Weighing;
    /** The tool's chance with its whole description. */
    chance: number;
    isStale: boolean;
    isWorking: boolean;
  }

  let { weighing, chance, isStale, isWorking }: Props = $props();
  const words = $derived.by(useStrings(strings));
  const sentences = new Portion(() => weighing.sentences);
  const next = $derived(weighing.sentences.findIndex(({ without }) => without === undefined));

  const signed = (points: number): string => (points > 0 ? `+${points}` : points < 0 ? `−${-points}` : '0');
  /** By the root, so that a few points show too. */
  const tint = (points: number): string => `${Math.round(Math.sqrt(Math.abs(points)) * 3.5)}%`;
</script>

<ul class={['flush', { stale: isStale }]} aria-label={words.weigh} aria-busy={isStale || next >= 0}>
  {#each sentences.shown as { start, end, without }, index (index)}
    {const points = $derived(without === undefined ? 0 : pointsMoved(without, chance))}
    <li data-testid="sentence" class={{ lowers: points < 0 }} style:--tint={tint(points)}>
      <span class="sentence">{weighing.description.slice(start, end)}</span>
      <span class="figures">
        {#if without !== undefined}
          <b>{signed(points)}</b>
          {words.without(percent(without))}
        {:else if isWorking && index === next}
          <i class="spinner" role="img" aria-label={words.working}></i>
        {:else}
          {words.waiting}
        {/if}
      </span>
    </li>
  {/each}
</ul>
<ShowMore portion={sentences} />
<p class="hint">{words.weighed}</p>

<style>
  ul {
    display: grid;
    gap: 2px;
  }
  .stale {
    opacity: 0.6;
  }
  li {
    --colour: var(--success);
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.75rem;
    padding: 0.2rem 0.5rem;
    border-radius: var(--radius-small);
    background: color-mix(in srgb, var(--colour) var(--tint), var(--sunken));
    transition: background 0.3s;
  }
  .lowers {
    --colour: var(--danger);
  }
  .sentence {
    flex: 1 1 11rem;
    overflow-wrap: anywhere;
  }
  .figures {
    margin-inline-start: auto;
    font-size: var(--small);
    font-variant-numeric: tabular-nums;
  }
  b {
    margin-inline-end: 0.3em;
    font-size: var(--normal);
  }
  .spinner {
    display: inline-block;
  }
</style>
