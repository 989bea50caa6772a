<!-- On the first screen, for whoever has no other live model. -->
<script lang="ts">
  import { useApp } from '../../../playground/context';
  import { Offer } from '../offer.svelte';
  import ModelOffer from './ModelOffer.svelte';

  const app = useApp();
  const offer = app.part(Offer);
  const hasOtherModel = $derived(
    app.models.source === 'endpoint' || (offer.inUse && offer.inUse !== offer.stored),
  );
  // A lesson says for itself when a real model is wanted.
  const isOwned = $derived(app.added('ownsWorkspace').some((owns) => owns(app.store.id)));
</script>

{#if !hasOtherModel && !isOwned && !app.isEmbedded}<div><ModelOffer testId="real-model" /></div>{/if}

<style>
  div {
    margin-top: 0.5rem;
    padding-top: 1rem;
    border-top: 1px solid var(--line);
  }
</style>
