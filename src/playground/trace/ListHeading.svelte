<!-- A dividing line where the trace moves to another list of messages. -->
<script lang="ts">
  import type { Heading } from '../../kernel/outline';
  import type { Together } from '../../kernel/threads';
  import { duration } from '../../ui/format';
  import { useStrings } from '../../ui/language';
  import { useApp } from '../context';
  import * as strings from './strings';

  let { heading }: { heading: Exclude<Heading, { kind: 'inside' }> } = $props();
  const { t } = useApp();
  const words = $derived.by(useStrings(strings));
</script>

<!-- The same track for each of them shows when its requests were under way. -->
{#snippet track({ threads, from, to }: Together, thread: string)}
  {const periods = $derived(threads.get(thread) ?? [])}
  {const share = (ms: number): string => `${(100 * ms) / (to - from)}%`}
  <span>{words.together([...threads.keys()].indexOf(thread) + 1, threads.size)}</span>
  <span
    class="track"
    role="img"
    aria-label={words.during(
      duration((periods[0]?.from ?? from) - from),
      duration((periods.at(-1)?.to ?? to) - from),
    )}
  >
    {#each periods as period, index (index)}
      <span style:left={share(period.from - from)} style:width={share(period.to - period.from)}></span>
    {/each}
  </span>
  <span class="total">{duration(to - from)}</span>
{/snippet}

<p class="cluster unwrapped hint" data-testid={heading.kind === 'new-list' ? 'fresh-list' : heading.kind}>
  {#if heading.kind === 'together'}
    {@render track(heading.together, heading.thread)}
  {:else}
    {heading.kind === 'new-list' ? t().script.fresh : words.earlierList}
  {/if}
</p>

<style>
  p {
    position: relative;
    gap: 0.6rem;
    margin: 0.5rem 0.75rem;
    background: var(--band, var(--page));
    text-align: center;
  }
  p::before,
  p::after {
    flex: 1 0 1rem;
    border-top: 1px dashed var(--line-strong);
    content: '';
  }
  .track {
    position: relative;
    flex: 0 1 9rem;
    height: 0.5rem;
    border-radius: 0.25rem;
    background: var(--line);
  }
  .track span {
    position: absolute;
    inset-block: 0;
    min-width: 2px;
    border-radius: inherit;
    background: var(--role-ai);
  }
  .total {
    flex: none;
  }
</style>
