<script lang="ts">
  import { describeFailure } from '../../../playground/common/describe-failure';
  import { useApp } from '../../../playground/context';
  import { useStrings } from '../../../ui/language';
  import Lazy from '../../../ui/Lazy.svelte';
  import { loadModelOffer } from '../../local-model/feature';
  import * as strings from '../strings';
  import type { Trouble } from '../trouble';
  import TrialsButton from './TrialsButton.svelte';

  const COUNTED_BY_TRIALS: Trouble['code'][] = ['agent-type', 'reasons-first', 'unknown-form'];

  let { trouble, onretry }: { trouble: Trouble; onretry: () => void } = $props();
  const { t } = useApp();
  const words = $derived.by(useStrings(strings));
</script>

<div class="cluster">
  {#if trouble.code === 'failed'}
    <p class="problem" role="alert">
      {words.troubles.failed}
      {trouble.known && describeFailure(t(), trouble.known)}
      {trouble.detail}
    </p>
    <button class="button small" onclick={onretry}>{words.retry}</button>
  {:else}
    <p class="hint">{words.troubles[trouble.code]}</p>
    {#if trouble.code === 'not-recorded'}<Lazy load={loadModelOffer} />{/if}
    {#if COUNTED_BY_TRIALS.includes(trouble.code)}<TrialsButton />{/if}
  {/if}
</div>

<style>
  .problem {
    max-height: 6rem;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
</style>
