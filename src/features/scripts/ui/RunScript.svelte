<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import { useApp } from '../../../playground/context';
  import type { Pace } from '../../../playground/run/session.svelte';
  import IconButton from '../../../ui/IconButton.svelte';

  let { file }: { file: string } = $props();
  const { session, view, t } = useApp();

  function run(pace: Pace): void {
    view.showPanel('console');
    view.pane = 'trace';
    session.runScript(file, pace);
  }
</script>

<button
  class="button small"
  data-testid="run-script"
  aria-disabled={session.isRunning}
  onclick={() => run('run')}
>
  <Play />{t().script.run}
</button>
<IconButton
  icon={StepForward}
  label={t().script.stepThrough}
  data-testid="step-script"
  disabled={session.isRunning}
  onclick={() => run('step')}
/>

<style>
  button {
    flex: none;
    margin-inline: 0.25rem;
  }
</style>
