<script lang="ts">
  import { importFile } from '../../state/commands';
  import { t } from '../../state/preferences.svelte';

  let isOver = $state(false);

  /** Caught on the way down, before Monaco or a text field takes the file for text. */
  function claim(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    isOver = event.type === 'dragover';
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) void importFile(file);
  }
</script>

<svelte:window
  ondragovercapture={claim}
  ondropcapture={claim}
  ondragleave={({ relatedTarget }) => (isOver &&= relatedTarget !== null)}
/>

{#if isOver}<p>{t().workspace.drop}</p>{/if}

<style>
  p {
    position: fixed;
    inset: 0.75rem;
    z-index: 60;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--accent-soft) 92%, transparent);
    color: var(--accent);
    font-size: 1.25rem;
    pointer-events: none;
  }
</style>
