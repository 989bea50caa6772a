<script lang="ts">
  import Stethoscope from '@lucide/svelte/icons/stethoscope';
  import type { Finding } from '../../kernel/doctor/finding';
  import Callout from '../../ui/Callout.svelte';
  import { Portion } from '../../ui/portion.svelte';
  import ShowMore from '../../ui/ShowMore.svelte';
  import { useApp } from '../context';

  let { findings = [] }: { findings?: Finding[] } = $props();
  const { store, t } = useApp();
  const portion = new Portion(() => findings, 20);
</script>

{#each portion.shown as { code, subject, notation }, index (index)}
  <Callout tone="warning" icon={Stethoscope} label={t().trace.doctor}>
    <p data-finding={code}>{t().doctor[code](subject, notation)}</p>
    {#if code === 'choice-loops'}
      <div>
        <button class="button small" onclick={() => store.configure({ forceFirstOnly: true })}>
          {t().actions.forceFirstOnly}
        </button>
      </div>
    {/if}
  </Callout>
{/each}
<ShowMore {portion} />
