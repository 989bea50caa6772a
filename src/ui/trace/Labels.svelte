<!-- Whatever did not come from a live model or a tool's own code says so. -->
<script lang="ts">
  import type { Step } from '../../core/step';
  import { t } from '../../state/preferences.svelte';

  let { step }: { step: Step } = $props();
  const labels = $derived(t().labels);
</script>

{#if step.kind === 'ai' && step.source && step.source !== 'endpoint'}<span class="badge">
    {labels[step.source]}
  </span>{/if}
{#if step.imported}<span class="badge">{labels.imported}</span>{/if}
{#if step.edited}<span class="badge warning">{labels.edited}</span>{/if}
{#if step.kind === 'tool' && step.typed}<span class="badge warning">{labels.typed}</span>{/if}
{#if step.kind === 'tool' && step.failure}<span class="badge danger">{labels.error}</span>{/if}
