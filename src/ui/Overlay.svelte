<!-- A sheet that covers the workbench and leaves the trace in view. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { borrowFocus, onEscape } from './focus';

  interface Props {
    label: string;
    onescape?: () => void;
    header: Snippet;
    /** A row of its own under the header. */
    bar?: Snippet;
    children: Snippet;
  }

  let { label, onescape, header, bar, children }: Props = $props();
</script>

<section aria-label={label} tabindex="-1" {@attach borrowFocus} {@attach onescape && onEscape(onescape)}>
  <header>
    <div class="cluster unwrapped heading">{@render header()}</div>
    {#if bar}<div class="bar">{@render bar()}</div>{/if}
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="body stack" tabindex="0">{@render children()}</div>
</section>

<style>
  section {
    position: absolute;
    inset: 0;
    z-index: 20;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    background: var(--surface);
    outline: none;
  }
  header {
    border-bottom: 1px solid var(--line);
  }
  .heading {
    min-height: calc(2.6rem - 1px);
    padding: 0 0.5rem 0 1rem;
  }
  .bar {
    margin-top: -0.4rem;
    padding: 0 0.3rem;
  }
  .bar > :global([role='tablist']) {
    flex-wrap: wrap;
  }
  .body {
    container-type: size;
    gap: 0.75rem;
    padding: 1rem;
    overflow-y: auto;
    outline-offset: -2px;
  }
</style>
