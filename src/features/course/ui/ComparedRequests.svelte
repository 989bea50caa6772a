<!-- The requests of two files' latest runs, side by side. -->
<script lang="ts">
  import { compareRequests, requestsOf } from '../../../content/lessons/compare-requests';
  import { lastRunOf, runsIn } from '../../../content/lessons/seen';
  import { prettyJson } from '../../../kernel/json';
  import { useApp } from '../../../playground/context';
  import Code from '../../../ui/Code.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { useStrings } from '../../../ui/language';
  import OptionTabs from '../../../ui/OptionTabs.svelte';
  import { decodeRequest } from '../../../wire/servers';
  import * as strings from '../strings';

  let { files, onclose }: { files: [string, string]; onclose: () => void } = $props();
  const { conversations } = useApp();
  const { compared: words } = $derived.by(useStrings(strings));

  const allRuns = $derived(runsIn(conversations.all));
  const runs = $derived(files.map((file) => lastRunOf(allRuns, file)));
  const [left = [], right = []] = $derived(runs.map(requestsOf));
  const notRun = $derived(left.length ? (right.length ? undefined : files[1]) : files[0]);
  const isRewritten = $derived(
    runs.some((run) => run?.replies.some(({ traffic }) => traffic && !traffic.asWritten)),
  );
  const count = $derived(Math.max(left.length, right.length));
  const options = $derived(
    Object.fromEntries(Array.from({ length: count }, (_, index) => [index, words.request(index + 1)])),
  );
  // The last request holds all the messages of those before it.
  let selected = $derived(String(count - 1));
  const parts = $derived(
    compareRequests([left[Number(selected)], right[Number(selected)]], (sent) => decodeRequest(sent).request),
  );
  const differences = $derived(parts.filter(({ likeness }) => likeness === 'different').length);
</script>

<Dialog title={words.title} width="60rem" {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="stack body" tabindex="0">
    {#if notRun}
      <p>{words.notRun(notRun)}</p>
    {:else}
      <div class="cluster">
        <OptionTabs pills label={words.which} {options} bind:selected />
        <b role="status">{differences ? words.differences(differences) : words.allAlike}</b>
      </div>
      {#if isRewritten}<p class="hint">{words.rewritten}</p>{/if}
      {#each parts as { name, values, likeness } (`${selected} ${name}`)}
        <!-- What is alike is folded while something differs, so that the difference is in sight. -->
        <details data-likeness={likeness} open={!differences || likeness === 'different'}>
          <summary>
            <code>{name}</code>
            <span class={['badge', { warning: likeness === 'different' }]}>{words.likeness[likeness]}</span>
          </summary>
          <div class="sides">
            {#each values as value, side (side)}
              <div class="sunken">
                <p class="hint">{files[side]}</p>
                {#if value === undefined}<p>{words.absent}</p>{:else}<Code
                    bare
                    text={prettyJson(value)}
                  />{/if}
              </div>
            {/each}
          </div>
        </details>
      {/each}
    {/if}
  </div>
</Dialog>

<style>
  .body {
    padding: 0.75rem 1.25rem 1rem;
    overflow-y: auto;
    outline-offset: -2px;
  }
  summary {
    cursor: pointer;
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 0.4rem;
    margin-top: 0.3rem;
  }
  .sunken {
    padding: 0.4rem 0.6rem;
  }
  [data-likeness='different'] .sunken {
    box-shadow: inset 0 0 0 1px var(--warning);
  }
</style>
