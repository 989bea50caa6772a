<!-- The ways on from a halt. -->
<script lang="ts">
  import { classifyRefusal, refusedField } from '../../adapters/models/refusal';
  import type { Failure } from '../../core/failure';
  import { connections, library, models, session, view } from '../../state/app';
  import { t } from '../../state/preferences.svelte';

  interface Remedy {
    label: string;
    apply: () => void;
  }

  let { failure }: { failure: Failure } = $props();
  const { endpoint } = $derived(connections);
  const refusal = $derived(models.source === 'endpoint' ? classifyRefusal(failure, endpoint) : undefined);

  const andResume = (label: string, change?: () => void): Remedy => ({
    label,
    apply() {
      change?.();
      session.resume();
    },
  });

  function choose(source: 'endpoint' | 'local'): void {
    library.update({ source });
    view.dialog = 'connection';
  }

  function offScript(): Remedy[] {
    const { actions } = t();
    const [question] = models.scriptedQuestions;
    return [
      andResume(actions.beTheModel, () => library.update({ source: 'manual' })),
      { label: actions.connect, apply: () => choose('endpoint') },
      { label: actions.inPage, apply: () => choose('local') },
      ...(question ? [{ label: actions.askScripted, apply: () => library.update({ question }) }] : []),
    ];
  }

  const remedies = $derived.by((): Remedy[] => {
    const { actions } = t();
    const { code } = failure;
    if (code === 'stopped' || code === 'turn-limit') return [andResume(actions.goOn)];
    if (code === 'off-script' && models.source === 'scripted') return offScript();

    const field = refusedField(failure, endpoint);
    const list: Remedy[] = [];
    if (refusal === 'needs-responses')
      list.push(andResume(actions.useResponses, () => connections.edit({ api: 'responses' })));
    if (refusal === 'no-tools')
      list.push(andResume(actions.useReact, () => library.configure({ strategy: 'react' })));
    if (field)
      list.push(
        andResume(actions.leaveOut(field), () =>
          connections.edit({ extraBody: { ...endpoint.extraBody, [field]: null } }),
        ),
      );
    list.push(andResume(actions.retry));
    if (code.startsWith('needs-'))
      list.push({ label: actions.openSettings, apply: () => view.showPanel('agent') });
    else list.push({ label: actions.checkConnection, apply: () => (view.dialog = 'connection') });
    return list;
  });
</script>

{#if refusal}<p class="hint">{t().verdicts[refusal]}</p>{/if}
<div class="cluster">
  {#each remedies as { label, apply }, index (label)}
    <button class={['button small', { primary: !index }]} onclick={apply}>{label}</button>
  {/each}
</div>
