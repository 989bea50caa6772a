<!-- Whether a model is judging the learner's words, and the way to one that does. -->
<script lang="ts">
  import { useApp } from '../../../playground/context';
  import { useStrings } from '../../../ui/language';
  import Lazy from '../../../ui/Lazy.svelte';
  import { loadModelOffer } from '../../local-model/feature';
  import * as strings from '../recorded/strings';

  const { store, models } = useApp();
  const words = $derived.by(useStrings(strings));
  const who = $derived(models.isLive ? 'live' : models.source === 'recorded' ? 'recorded' : 'nobody');
</script>

<section class="stack" aria-label={words.whoAnswers} data-testid="who-answers">
  <p class="hint">
    {words.who[who]}
    {#if who !== 'recorded'}
      <button class="plain text-link" onclick={() => store.update({ source: 'recorded' })}>
        {words.useRecording}
      </button>
    {/if}
  </p>
  <!-- It stays for the in-page model, so that its button keeps the keyboard's focus. -->
  {#if models.source !== 'endpoint'}<Lazy load={loadModelOffer} />{/if}
</section>
