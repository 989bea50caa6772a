<script lang="ts">
  import Flask from '@lucide/svelte/icons/flask-conical';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { editQuestion } from '../../core/fork';
  import type { HumanStep, SystemStep } from '../../core/step';
  import { session } from '../../state/app';
  import { makeCase } from '../../state/commands';
  import { isEmbedded } from '../../state/page-options';
  import { t } from '../../state/preferences.svelte';
  import Clipped from '../common/Clipped.svelte';
  import IconButton from '../common/IconButton.svelte';
  import TextEdit from '../common/TextEdit.svelte';
  import Card from './Card.svelte';
  import Lane from './Lane.svelte';

  let { step }: { step: SystemStep | HumanStep } = $props();
  let isEditing = $state(false);
</script>

<Lane route="in-app" colour="var(--role-{step.kind})">
  <Card kind={step.kind} {step}>
    {#snippet actions()}
      {#if step.kind === 'human'}
        {#if !isEmbedded}
          <IconButton
            icon={Flask}
            label={t().actions.makeCase}
            disabled={session.isRunning}
            onclick={() => makeCase(step.id)}
          />
        {/if}
        <IconButton
          icon={Pencil}
          label={t().actions.editQuestion}
          disabled={session.isRunning}
          onclick={() => (isEditing = true)}
        />
      {/if}
    {/snippet}
    {#if isEditing && step.kind === 'human'}
      <TextEdit
        required
        label={t().actions.editQuestion}
        initial={step.content}
        onsave={(text) => session.fork((conversation) => editQuestion(conversation, step, text))}
        oncancel={() => (isEditing = false)}
      />
    {:else if step.kind === 'system' && !step.content}
      <p class="hint">{t().trace.systemRemoved}</p>
    {:else}
      <Clipped text={step.content} limit={step.kind === 'system' ? 200 : 1000} />
    {/if}
  </Card>
</Lane>
