<script lang="ts">
  import { useApp } from '../../../playground/context';
  import { useStrings } from '../../../ui/language';
  import * as strings from '../strings';

  const app = useApp();
  const words = $derived.by(useStrings(strings));
  const hasTrials = !app.isEmbedded && app.added('screens').some((screens) => 'trials' in screens);
</script>

{#if hasTrials}
  <button class="button small" onclick={() => app.view.open({ screen: 'trials' })}>{words.trials}</button>
{/if}
