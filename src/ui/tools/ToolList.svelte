<script lang="ts">
  import { library, toolbox } from '../../state/app';
  import { t } from '../../state/preferences.svelte';
  import FailureNotice from '../common/FailureNotice.svelte';
  import Logs from '../common/Logs.svelte';
  import ToolCard from './ToolCard.svelte';

  const mayPassNextTime = (code: string): boolean => code === 'load-timeout' || code.startsWith('sandbox-');

  /** Duplicate names are an error, but the list still shows both. */
  const keyOf = (name: string, index: number): string =>
    `${library.id}/${toolbox.tools.findIndex(({ spec }) => spec.name === name) === index ? name : index}`;
</script>

<div class="stack" data-testid="tools" data-workspace={library.workspace.name} data-status={toolbox.status}>
  {#each toolbox.failures as failure, index (index)}
    <FailureNotice {failure}>
      {#if mayPassNextTime(failure.code)}
        <div><button class="button small" onclick={() => toolbox.reload()}>{t().tools.reload}</button></div>
      {/if}
    </FailureNotice>
  {/each}
  <Logs logs={toolbox.logs} />
  <div class={['stack', { stale: toolbox.failures.length > 0 }]}>
    {#each toolbox.tools as tool, index (keyOf(tool.spec.name, index))}
      <ToolCard {tool} findings={toolbox.findings[index]} />
    {/each}
  </div>
  {#if !toolbox.hasLoaded}
    <p class="hint">{t().tools.starting}</p>
  {:else if !toolbox.failures.length}
    <p class="hint">{toolbox.tools.length ? t().tools.onlyThis : t().tools.none}</p>
  {/if}
</div>

<style>
  .stale {
    opacity: 0.6;
  }
</style>
