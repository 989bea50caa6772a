<script lang="ts">
  import { useApp } from '../../../playground/context';
  import { useStrings } from '../../../ui/language';
  import { Access } from '../access.svelte';
  import * as strings from '../strings';

  const access = useApp().part(Access);
  const words = $derived.by(useStrings(strings));
  const id = $props.id();
</script>

{#each access.hostedTools as name, index (name)}
  <div class="cluster unwrapped">
    <code class="verbatim" id="{id}-{index}">{name}</code>
    <button
      class="button small danger push"
      aria-describedby="{id}-{index}"
      onclick={() => access.revokeHostedTool(name)}
    >
      {words.revoke}
    </button>
  </div>
{/each}

<style>
  code {
    font-weight: 600;
  }
  button {
    flex: none;
  }
</style>
