<script lang="ts">
  import { useApp } from '../../../playground/context';
  import KeepLoaded from './KeepLoaded.svelte';
  import PendingOffer from './PendingOffer.svelte';

  const app = useApp();
</script>

<PendingOffer />
{#if app.models.source === 'local'}<KeepLoaded />{/if}
