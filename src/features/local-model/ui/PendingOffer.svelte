<!-- Keeps a download in sight once the place where it began has gone. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { useApp } from '../../../playground/context';
  import IconButton from '../../../ui/IconButton.svelte';
  import { useStrings } from '../../../ui/language';
  import { LocalModels } from '../local-models.svelte';
  import { Offer } from '../offer.svelte';
  import * as strings from '../strings';
  import OfferBody from './OfferBody.svelte';

  const app = useApp();
  const offer = app.part(Offer);
  const words = useStrings(strings);

  if (!app.isEmbedded) void app.part(LocalModels).refresh();
</script>

{#if offer.needsPlace}
  <div class="sunken" data-testid="pending-model">
    <OfferBody />
    {#if !offer.isDownloading}<IconButton
        icon={X}
        label={words().offer.hide}
        onclick={() => offer.dismiss()}
      />{/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    padding: 0.6rem 0.75rem;
  }
</style>
