<!-- One token by itself, with its white space made visible. -->
<script lang="ts">
  import { useStrings } from '../../../ui/language';
  import { tokenText } from '../cells';
  import * as strings from './strings';

  const SIGNS: Record<string, string> = { ' ': '␣', '\n': '↵', '\r': '␍', '\t': '⇥' };

  let { token }: { token: { bytes: number[] } } = $props();
  const { tokens: words } = $derived.by(useStrings(strings));
  const text = $derived(tokenText(token).replace(/[ \n\r\t]/g, (space) => SIGNS[space] ?? space));
</script>

{#if text}<code class="verbatim">{text}</code>{:else}<i>{words.textless}</i>{/if}

<style>
  code {
    padding: 0.05em 0.25em;
    border-radius: 3px;
    background: var(--hover);
    color: var(--text);
    font-size: 1em;
  }
</style>
