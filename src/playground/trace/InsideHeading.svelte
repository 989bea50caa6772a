<!-- Heads what happened inside a call, such as a sub-agent's conversation, and folds it. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Heading } from '../../kernel/outline';
  import { pairColour } from '../../ui/format';
  import { useStrings } from '../../ui/language';
  import PairNumber from './PairNumber.svelte';
  import * as strings from './strings';

  let { heading, ontoggle }: { heading: Heading & { kind: 'inside' }; ontoggle: () => void } = $props();
  const words = $derived.by(useStrings(strings));
  const { pair, replies, isFolded } = $derived(heading);
</script>

<button
  class="plain cluster unwrapped"
  data-testid="inside-call"
  aria-expanded={!isFolded}
  style:--colour={pairColour(pair.number)}
  onclick={ontoggle}
>
  {#if isFolded}<ChevronRight />{:else}<ChevronDown />{/if}
  {words.inside}
  <PairNumber number={pair.number} />
  <code class="truncate">{pair.call.name}</code>
  <span class="hint">{words.replies(replies)}</span>
</button>

<style>
  button {
    position: relative;
    align-self: start;
    gap: 0.4rem;
    max-width: 100%;
    min-height: 1.75rem;
    padding: 0 0.7rem 0 0.4rem;
    border: 1px solid var(--colour);
    border-radius: 1rem;
    background: var(--surface);
    font-size: 0.875rem;
    white-space: nowrap;
  }
  .hint {
    flex: none;
  }
</style>
