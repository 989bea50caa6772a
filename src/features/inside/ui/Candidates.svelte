<!-- The token that was written, among those that might have been. -->
<script lang="ts">
  import { useStrings } from '../../../ui/language';
  import { percent, type WrittenToken } from '../writes/written-tokens';
  import * as strings from './strings';
  import TokenName from './TokenName.svelte';

  const MAX_RUNNERS_UP = 20;

  let { token }: { token: WrittenToken } = $props();
  const { writes: words } = $derived.by(useStrings(strings));
  const ranked = $derived(
    [token, ...token.runnersUp.slice(0, MAX_RUNNERS_UP)].sort(
      (one, other) => (other.chance ?? 0) - (one.chance ?? 0),
    ),
  );
</script>

<div class="framed stack">
  <p class="hint">{words.candidates}</p>
  <ul class="flush stack">
    {#each ranked as candidate, index (index)}
      {const { chance } = $derived(candidate)}
      <li class={{ written: candidate === token }} style:--share="{(chance ?? 0) * 100}%">
        <span>
          <TokenName token={candidate} />
          {#if candidate === token}<b>{words.chosen}</b>{/if}
        </span>
        <span>{chance === undefined ? words.noChance : percent(chance)}</span>
      </li>
    {/each}
  </ul>
  {#if !token.runnersUp.length}<p class="hint">{words.noRunnersUp}</p>{/if}
  {#if (ranked[0]?.chance ?? 0) > (token.chance ?? 1)}<p class="hint">{words.sampled}</p>{/if}
</div>

<style>
  .framed {
    padding: 0.5rem 0.7rem 0.7rem;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.2rem 0.5rem;
    font-size: var(--small);
    font-variant-numeric: tabular-nums;
  }
  li::after {
    grid-column: 1 / -1;
    height: 4px;
    border-radius: 2px;
    background: linear-gradient(to right, var(--bar, var(--muted)) var(--share), var(--hover) 0);
    content: '';
  }
  .written {
    --bar: var(--accent);
  }
  b {
    color: var(--accent);
    font-weight: 500;
  }
</style>
