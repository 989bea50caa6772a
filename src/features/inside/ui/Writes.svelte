<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { prettyJson } from '../../../kernel/json';
  import { trafficOf, type Step } from '../../../kernel/step';
  import { isTextStrategy } from '../../../kernel/strategies';
  import Callout from '../../../ui/Callout.svelte';
  import Code from '../../../ui/Code.svelte';
  import { useStrings } from '../../../ui/language';
  import { spell } from '../cells';
  import { hasGaps, parsedFields } from '../writes/parsed';
  import { writtenTokens } from '../writes/written-tokens';
  import NoTokens from './NoTokens.svelte';
  import * as strings from './strings';
  import Written from './Written.svelte';

  /** The token that ends a reply is counted, and often not listed. */
  const UNLISTED_END = 1;

  let { step, offerCopy }: { step: Step; offerCopy: (text: string) => void } = $props();
  const { writes: words, reads } = $derived.by(useStrings(strings));
  const raw = $derived(trafficOf(step)?.raw ?? '');
  const tokens = $derived(writtenTokens(raw));
  const { text, cells } = $derived(spell(tokens));

  $effect(() => offerCopy(text));
</script>

{#if step.kind === 'ai'}
  <div class="stack" data-testid="writes">
    {#if tokens.length}
      <p class="lead">
        {#if step.source === 'recorded'}<span class="badge accent">{reads.recorded}</span>{/if}
        {(step.calls.length ? words.call : words.answer)(step.model ?? words.theModel)}
      </p>
      {#if hasGaps(step, text)}
        <Callout tone="warning" icon={TriangleAlert}><p>{words.incomplete}</p></Callout>
      {:else if step.usage && step.usage.output > tokens.length + UNLISTED_END}
        <p class="hint">{words.fewer(step.usage.output, tokens.length)}</p>
      {/if}
      <div class="sides">
        <section class="stack">
          <h3>{words.written(tokens.length)}</h3>
          {#key raw}<Written {text} {cells} />{/key}
        </section>
        <section class="stack">
          <h3>{isTextStrategy(step.strategy) ? words.parsedHere : words.parsed}</h3>
          {#if step.edited}<p class="hint">{words.edited}</p>{/if}
          <div data-testid="parsed"><Code text={prettyJson(parsedFields(step))} /></div>
          {#if step.calls.some(({ id }) => !text.includes(id))}<p class="hint">{words.idAdded}</p>{/if}
        </section>
      </div>
    {:else}
      <NoTokens {step} />
    {/if}
  </div>
{/if}

<style>
  .lead {
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
  .sides {
    --text-height: 35cqh;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(16.5rem, 100%), 1fr));
    gap: 1rem;
    margin-top: 0.25rem;
  }
  h3 {
    font-size: var(--small);
  }
</style>
