<!-- The name may come from a stranger's file, so it is shown in the very form that is granted. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { useStrings } from '../../../ui/language';
  import * as strings from '../strings';

  interface Props {
    name: string;
    label: string;
    isAllowed: boolean;
    onallow: () => void;
  }

  let { name, label, isAllowed, onallow }: Props = $props();
  const words = $derived.by(useStrings(strings));
  const id = $props.id();
</script>

<div class="cluster">
  <code class="verbatim" {id}>{name}</code>
  <button class="button small" aria-describedby={id} aria-disabled={isAllowed || undefined} onclick={onallow}>
    {#if isAllowed}<Check />{words.allowed}{:else}{label}{/if}
  </button>
</div>

<style>
  code {
    font-weight: 600;
  }
</style>
