<script lang="ts">
  import ScanText from '@lucide/svelte/icons/scan-text';
  import { useApp } from '../../../playground/context';
  import { READS } from './labels';
  import { loadSheet } from './sheet';

  const { view, preferences } = useApp();
  const isOpen = $derived(view.overEditor === loadSheet);
</script>

<button
  class="button quiet small"
  aria-expanded={isOpen}
  onclick={() => (view.overEditor = isOpen ? undefined : loadSheet)}
>
  <ScanText />{READS[preferences.language]}
</button>
