<script lang="ts">
  import type { Failure } from '../../../kernel/failure';
  import type { LocalModelErrorCode } from '../../../kernel/failure-subjects';
  import FailureNotice from '../../../playground/common/FailureNotice.svelte';
  import { useStrings } from '../../../ui/language';
  import * as strings from '../strings';

  let { failure }: { failure: Failure } = $props();
  const words = useStrings(strings);
  const advice = $derived(words().advice[failure.subject as LocalModelErrorCode]);
</script>

<div role="alert">
  <FailureNotice {failure}>
    {#if advice}<p>{advice}</p>{/if}
  </FailureNotice>
</div>

<style>
  div {
    text-align: start;
    text-wrap: wrap;
  }
</style>
