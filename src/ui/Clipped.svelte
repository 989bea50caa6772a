<!-- Shows the start of a long text, and the rest on request. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import stripAnsi from 'strip-ansi';
  import { shorten } from './format';
  import { useStrings } from './language';
  import * as strings from './strings';

  interface Props {
    text: string;
    limit?: number;
    children?: Snippet<[string]>;
  }

  let { text, limit = 600, children }: Props = $props();
  const words = useStrings(strings);
  let isWhole = $state(false);
  const plain = $derived(stripAnsi(text));
  const shown = $derived(isWhole ? plain : shorten(plain, limit));
</script>

{#if children}
  {@render children(shown)}
{:else}
  <p class={['verbatim', { hint: !text }]}>{shown || words().empty}</p>
{/if}
{#if !isWhole && plain.length > limit}
  <div>
    <button class="button quiet small" onclick={() => (isWhole = true)}>
      {words().showAll(text.length)}
    </button>
  </div>
{/if}
