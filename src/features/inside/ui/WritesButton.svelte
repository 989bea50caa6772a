<script lang="ts">
  import ScanText from '@lucide/svelte/icons/scan-text';
  import type { AiStep } from '../../../kernel/step';
  import { useApp } from '../../../playground/context';
  import { WRITES } from './labels';

  let { step }: { step: AiStep } = $props();
  const { view, preferences } = useApp();
</script>

<button class="button quiet small" onclick={() => view.inspect(step.id, 'writes')}>
  <ScanText />{WRITES[preferences.language]}
</button>

<style>
  /* At the foot of the card, after what the reply says. */
  button {
    order: 1;
    justify-self: start;
    margin-inline-start: -0.6em;
  }
</style>
