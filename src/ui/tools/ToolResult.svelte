<script lang="ts">
  import { prettyJson } from '../../core/json';
  import type { NewStep, ToolStep } from '../../core/step';
  import { t } from '../../state/preferences.svelte';
  import Clipped from '../common/Clipped.svelte';
  import Code from '../common/Code.svelte';
  import { describeFailure } from '../common/describe-failure';
  import Disclosure from '../common/Disclosure.svelte';
  import LineLink from '../common/LineLink.svelte';
  import Logs from '../common/Logs.svelte';

  let { result, isAnswer = false }: { result: NewStep<ToolStep>; isAnswer?: boolean } = $props();
  const { failure } = $derived(result);
</script>

{#if failure && !result.imported}
  <p class="problem">{describeFailure(failure)} <LineLink location={failure.location} /></p>
{/if}
<Clipped text={result.content} limit={isAnswer ? 20_000 : 600}>
  {#snippet children(shown)}
    <pre class={['verbatim', { hint: !shown }]} data-testid={isAnswer ? 'answer' : undefined}>{shown ||
        t().common.empty}</pre>
  {/snippet}
</Clipped>
{#if result.artifact !== undefined}
  <Disclosure summary={t().tools.artifact}>
    <Code text={prettyJson(result.artifact)} limit={2000} />
  </Disclosure>
{/if}
<Logs logs={result.logs} />
