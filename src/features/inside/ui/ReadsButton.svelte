<script lang="ts">
  import ScanText from '@lucide/svelte/icons/scan-text';
  import { useApp } from '../../../playground/context';
  import { loadSheet } from './sheet';

  const app = useApp();
  const { view, preferences } = app;
  // The tab's own label, so that every first screen need not fetch the views' strings.
  const label = app.added('requestTabs').find(({ id }) => id === 'reads')?.label;
  const isOpen = $derived(view.overEditor === loadSheet);
</script>

<button
  class="button quiet small"
  aria-expanded={isOpen}
  onclick={() => (view.overEditor = isOpen ? undefined : loadSheet)}
>
  <ScanText />{label?.[preferences.language]}
</button>
