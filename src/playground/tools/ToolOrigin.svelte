<!-- Where a script's tool came from, and what answers a call to it. -->
<script lang="ts">
  import type { Tool } from '../../kernel/tool';
  import { useStrings } from '../../ui/language';
  import LineLink from '../common/LineLink.svelte';
  import * as strings from './origin-strings';

  let { tool }: { tool: Tool } = $props();
  const words = $derived.by(useStrings(strings));
  const { offer, origin, location, call } = $derived(tool);
  const { form = 'object', library, code, withheld } = $derived({ ...origin });
  const remarks = $derived([
    !call && form !== 'answer' && (withheld ? words.withheld[withheld] : words.noCode),
    offer?.within !== undefined && words.within(offer.within),
    offer?.isRedefined && words.redefined,
  ]);
</script>

<div class="hint" data-origin={form}>
  <p>
    {#if offer}{(offer.isEarlier ? words.offeredEarlier : words.offered)(offer.file)}{/if}
    {words.forms[form](library)}
    <LineLink {location} />
  </p>
  {#if code}<p>{words.runs(code.name)} <LineLink location={code.location} /></p>{/if}
  {#each remarks as remark, index (index)}
    {#if remark}<p>{remark}</p>{/if}
  {/each}
</div>
