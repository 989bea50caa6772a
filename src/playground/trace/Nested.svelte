<!-- Shades a row by how many calls it happened inside, and tells its cards. -->
<script lang="ts" module>
  import { getContext, setContext, type Snippet } from 'svelte';

  const DEEPEST_DRAWN = 4;
  const KEY = Symbol('depth');

  export const getDepth = (): (() => number) => getContext<(() => number) | undefined>(KEY) ?? (() => 0);
</script>

<script lang="ts">
  let { depth, children }: { depth: number; children: Snippet } = $props();
  setContext(KEY, () => depth);
</script>

{#if depth}
  <div style:--depth={Math.min(depth, DEEPEST_DRAWN)}>{@render children()}</div>
{:else}
  {@render children()}
{/if}

<style>
  /* The bands of neighbouring rows meet, and so make one. */
  div {
    --band: color-mix(in srgb, var(--accent) calc(var(--depth) * 6%), var(--page));
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.45rem;
    margin-block: -0.225rem;
    padding-block: 0.225rem;
    background: color-mix(in srgb, var(--accent) calc(var(--depth) * 6%), transparent);
    box-shadow: inset calc(var(--depth) * 3px) 0 color-mix(in srgb, var(--accent) 60%, transparent);
  }
  div > :global([aria-expanded]) {
    margin: 0.25rem 0.75rem 0 calc(var(--depth) * 0.75rem);
  }
  @container trace (width < 34rem) {
    div {
      padding-inline: calc(var(--depth) * 0.6rem) 0.3rem;
    }
  }
</style>
