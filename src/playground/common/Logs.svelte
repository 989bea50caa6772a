<script lang="ts">
  import SquareTerminal from '@lucide/svelte/icons/square-terminal';
  import stripAnsi from 'strip-ansi';
  import type { Log } from '../../kernel/step';
  import Callout from '../../ui/Callout.svelte';
  import { Portion } from '../../ui/portion.svelte';
  import ShowMore from '../../ui/ShowMore.svelte';
  import { useApp } from '../context';

  let { logs = [] }: { logs?: Log[] } = $props();
  const { t } = useApp();
  const portion = new Portion(() => logs, 250);
</script>

{#if logs.length}
  <Callout tone="neutral" icon={SquareTerminal} label={t().tools.console}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div class="lines" tabindex="0" data-testid="logs">
      {#each portion.shown as { level, text }, index (index)}<pre class="verbatim {level}">{stripAnsi(
            text,
          )}</pre>{/each}
    </div>
    <ShowMore {portion} />
  </Callout>
{/if}

<style>
  .lines {
    max-height: 10rem;
    overflow-y: auto;
  }
  .warn {
    color: var(--warning);
  }
  .error {
    color: var(--danger);
  }
</style>
