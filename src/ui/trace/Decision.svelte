<!-- A call that waits for the user: to approve it, or to type the result of a tool that has no code. -->
<script module lang="ts">
  /** What has been typed for each call. The form is gone while another call runs. */
  const drafts = new WeakMap<object, string>();
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { findTool } from '../../core/call-tool';
  import type { AiStep } from '../../core/step';
  import type { Pair } from '../../core/trace';
  import { session, toolbox } from '../../state/app';
  import { t } from '../../state/preferences.svelte';
  import { submitting } from '../common/focus';
  import { pairColour } from '../common/format';
  import ArgumentsEdit from './ArgumentsEdit.svelte';
  import Lane from './Lane.svelte';
  import PairNumber from './PairNumber.svelte';

  let { reply, pair }: { reply: AiStep; pair: Pair } = $props();
  let text = $state(untrack(() => drafts.get(pair.call) ?? ''));
  $effect(() => void drafts.set(pair.call, text));
  let isEditing = $state(false);

  const { call, number } = $derived(pair);
  const hasCode = $derived(findTool(toolbox.tools, call.name)?.call !== undefined);
  const question = $derived(hasCode ? t().approval.question(call.name) : t().approval.result(call.name));
</script>

<Lane route={hasCode ? 'to-tools' : 'from-tools'} pending colour={pairColour(number)}>
  <div class="stack decision" role="group" aria-label={question}>
    <p><PairNumber {number} /> {question}</p>
    {#if isEditing}
      <ArgumentsEdit {reply} {call} onclose={() => (isEditing = false)} />
    {:else if hasCode}
      <div class="cluster">
        <button class="button primary small" onclick={() => session.approve(call)}>
          {t().approval.approve}
        </button>
        <button class="button small" onclick={() => (isEditing = true)}>{t().actions.editArguments}</button>
      </div>
      <form class="reject" onsubmit={submitting(() => session.reject(call, text))}>
        <input
          class="input"
          aria-label={t().approval.reason}
          placeholder={t().approval.reason}
          bind:value={text}
        />
        <button class="button small danger">{t().approval.reject}</button>
      </form>
    {:else}
      <form class="stack" onsubmit={submitting(() => session.typeResult(call, text))}>
        <textarea class="input mono" aria-label={question} bind:value={text}></textarea>
        <div><button class="button primary small">{t().approval.submit}</button></div>
      </form>
    {/if}
  </div>
</Lane>

<style>
  .decision {
    padding: 0.5rem 0.75rem 0.7rem;
    border: 1px solid var(--warning);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 0.875rem;
  }
  p {
    display: flex;
    align-items: baseline;
    gap: 0.4rem;
    font-weight: 500;
    overflow-wrap: anywhere;
  }
  .reject {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.4rem;
  }
  .reject input {
    min-height: 0;
    padding-block: 0;
    font-size: var(--small);
  }
</style>
