<!-- Why a reply has no tokens to show, and what would give them. -->
<script lang="ts">
  import type { AiStep } from '../../../kernel/step';
  import { useApp } from '../../../playground/context';
  import Code from '../../../ui/Code.svelte';
  import { useStrings } from '../../../ui/language';
  import Lazy from '../../../ui/Lazy.svelte';
  import { chatFormat } from '../../../wire/chat';
  import { loadModelOffer } from '../../local-model/feature';
  import * as strings from './strings';

  const FIELDS = '{"logprobs": true, "top_logprobs": 5}';

  let { step }: { step: AiStep } = $props();
  const { view, models } = useApp();
  const { writes: words } = $derived.by(useStrings(strings));
  const { format = chatFormat.id, keys = [] } = $derived({ ...step.traffic?.request });
</script>

<p>{words.idea}</p>
{#if step.source === 'scripted' || step.source === 'manual'}
  <p class="hint">{words.noModel}</p>
{:else if step.source !== 'endpoint'}
  <p class="hint">{words.notKept}</p>
{:else if format !== chatFormat.id}
  <p class="hint">{words.otherFormat}</p>
{:else if keys.includes('logprobs')}
  <p class="hint">{words.askedInVain}</p>
{:else}
  <p class="hint">{step.byScript ? words.askInScript : words.ask}</p>
  <Code text={FIELDS} />
  <p class="hint">{words.noStream}</p>
  {#if !step.byScript}
    <div>
      <button class="button small" onclick={() => view.open({ dialog: 'connection' })}>
        {words.openConnection}
      </button>
    </div>
  {/if}
{/if}
{#if models.source !== 'local'}
  <p class="hint">{words.inPage}</p>
  <div><Lazy load={loadModelOffer} /></div>
{/if}
