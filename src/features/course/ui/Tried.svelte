<!-- How a small real model did on the lesson's solution. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Lesson } from '../../../content/lessons/lesson';
  import Callout from '../../../ui/Callout.svelte';
  import Disclosure from '../../../ui/Disclosure.svelte';
  import { shorten } from '../../../ui/format';
  import { useStrings } from '../../../ui/language';
  import * as strings from '../recorded/strings';
  import type { RecordedRun } from '../recorded/unpack';
  import { plainWords } from './render-prose';

  let { lesson, run }: { lesson: Lesson; run: RecordedRun } = $props();
  const { tried: words } = $derived.by(useStrings(strings));
  const { model, tried } = $derived(run);
  const unmet = $derived(lesson.goals.filter((_, index) => !tried.met[index]));
  const hasFailed = $derived(unmet.length > 0 || tried.isRight === false);
</script>

{#snippet transcript(summary: string)}
  <Disclosure {summary}>
    <p class="hint">{words.recorded(model)}</p>
    <dl class="flush">
      {#each tried.lines as { kind, text }, index (index)}
        <dt class="hint">{words.kinds[kind]}</dt>
        <dd class="verbatim">{shorten(text, 400)}</dd>
      {/each}
    </dl>
  </Disclosure>
{/snippet}

<div data-testid="tried" data-status={hasFailed ? 'failed' : 'passed'}>
  {#if hasFailed}
    <Callout tone="neutral" icon={TriangleAlert}>
      <p><b>{words.fails}</b> {unmet.length ? words.unmet(model) : words.wrong(model)}</p>
      {#if unmet.length}
        <ul>
          {#each unmet as { text } (text)}<li>{plainWords(text)}</li>{/each}
        </ul>
      {/if}
      {@render transcript(words.whatItDid)}
    </Callout>
  {:else if !lesson.recorded}
    {@render transcript(words.passes)}
  {/if}
</div>

<style>
  div {
    font-size: var(--small);
  }
  ul {
    margin: 0;
    padding-inline-start: 1.2em;
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.25rem 0.5rem;
    align-items: baseline;
  }
  dd {
    margin: 0;
  }
</style>
