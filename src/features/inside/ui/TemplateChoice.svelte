<script lang="ts">
  import FileCode from '@lucide/svelte/icons/file-code';
  import { useApp } from '../../../playground/context';
  import FilePicker from '../../../ui/FilePicker.svelte';
  import { reveal } from '../../../ui/focus';
  import { useStrings } from '../../../ui/language';
  import { OwnTemplate } from '../template/own-template.svelte';
  import { describeProblem } from './problems';
  import * as strings from './strings';

  const app = useApp();
  const own = app.part(OwnTemplate);
  const { reads: words } = $derived.by(useStrings(strings));
  let picker: FilePicker;
</script>

<div class="cluster">
  <button class="button small" onclick={() => picker.open()}><FileCode />{words.pick}</button>
  {#if own.reader}
    <button class="button quiet small" onclick={() => own.putAway()}>{words.putAway}</button>
  {:else}
    <span class="hint">{words.pickHint}</span>
  {/if}
  <FilePicker
    bind:this={picker}
    accept=".jinja,.jinja2,.j2,.json,.txt"
    data-testid="template-file"
    onpick={(files) => own.take(files)}
  />
</div>
{#each own.refused as refusal (refusal)}
  <p class="problem verbatim" role="alert" {@attach reveal}>
    {describeProblem(app.t(), words, refusal.name, refusal.error)}
  </p>
{/each}
