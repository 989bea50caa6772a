<!-- The end of a script whose graph is still interrupted. -->
<script lang="ts">
  import { parseJson } from '../../../../kernel/json';
  import type { Wait } from '../../../../kernel/script/graph';
  import { fileKind } from '../../../../kernel/source-file';
  import { useApp } from '../../../../playground/context';
  import PairNumber from '../../../../playground/trace/PairNumber.svelte';
  import Code from '../../../../ui/Code.svelte';
  import { useStrings } from '../../../../ui/language';
  import { Portion } from '../../../../ui/portion.svelte';
  import ShowMore from '../../../../ui/ShowMore.svelte';
  import { openCallsOn } from '../open-calls';
  import { resumeCode } from '../resume-code';
  import * as strings from '../strings';

  let { file, waits }: { file: string; waits: Wait[] } = $props();
  const { conversations, store } = useApp();
  const words = $derived.by(useStrings(strings));
  const isPython = $derived(fileKind(file) === 'python');
  const source = $derived(store.files.find(({ name }) => name === file)?.source ?? '');
  const thread = $derived(waits[0]?.thread);
  const ofFirstThread = $derived(waits.filter((wait) => wait.thread === thread));
  const shown = new Portion(() => waits, 5);
  const calls = new Portion(() => {
    const { path } = conversations;
    const end = path.findIndex((step) => step.kind === 'halt' && step.program?.waits === waits);
    return openCallsOn(path.slice(0, end + 1));
  }, 20);

  function indented(json: string): string {
    const { value } = parseJson(json);
    return value === undefined || json.length <= 60 ? json : JSON.stringify(value, null, 2);
  }
</script>

{#each shown.shown as wait, index (index)}
  <p>
    {words.waits[wait.when](wait.nodes.join(' › '))}
    {#if wait.thread && ofFirstThread.length < waits.length}
      <span class="badge">{words.thread(wait.thread)}</span>
    {/if}
  </p>
  {#if wait.value}<Code text={indented(wait.value)} limit={800} />{/if}
{/each}
<ShowMore portion={shown} />
{#if calls.shown.length}
  <div class="cluster">
    {words.openCalls}
    {#each calls.shown as { number, call } (number)}
      <span class="cluster unwrapped call">
        <PairNumber {number} /><code class="truncate">{call.name}</code>
      </span>
    {/each}
    <ShowMore portion={calls} />
  </div>
{/if}
<p>
  {thread === undefined
    ? words.noCheckpointer(isPython ? 'checkpointer=InMemorySaver()' : 'checkpointer: new MemorySaver()')
    : words.howToResume}
</p>
<pre class="sunken verbatim">{resumeCode(ofFirstThread, { name: file, source })}</pre>

<style>
  p {
    overflow-wrap: anywhere;
  }
  pre {
    padding: 0.6rem 0.75rem;
    font-size: var(--small);
  }
  .call {
    gap: 0.3rem;
    min-width: 0;
  }
</style>
