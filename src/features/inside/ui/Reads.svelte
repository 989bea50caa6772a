<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import { untrack } from 'svelte';
  import { asObject, parseJson } from '../../../kernel/json';
  import { OpenModels } from '../../../playground/connection/open-models.svelte';
  import { useApp } from '../../../playground/context';
  import type { InspectedRequest } from '../../../playground/feature';
  import Callout from '../../../ui/Callout.svelte';
  import { useStrings } from '../../../ui/language';
  import Lazy from '../../../ui/Lazy.svelte';
  import { loadModelOffer } from '../../local-model/feature';
  import { chatBodyOf } from '../reads/chat-body';
  import { readPrompt, type Reading } from '../reads/read-prompt';
  import { OwnTemplate } from '../template/own-template.svelte';
  import type { Pointed } from './pointing';
  import { describeProblem } from './problems';
  import Prompt from './Prompt.svelte';
  import * as strings from './strings';
  import TemplateChoice from './TemplateChoice.svelte';
  import Whose from './Whose.svelte';

  /** After the first reading, so that a question can be typed in peace. */
  const PAUSE_MS = 200;

  let { request, outcome, offerCopy, pointed }: InspectedRequest & { pointed?: Pointed } = $props();
  const app = useApp();
  const own = app.part(OwnTemplate);
  const { reads: words } = $derived.by(useStrings(strings));
  const reader = $derived(own.reader ?? app.part(OpenModels).current);
  /** As text, so that an equal request is not read again. */
  const bodyText = $derived(JSON.stringify(chatBodyOf(request)));
  let tries = $state(0);
  const task = $derived(reader && { reader, bodyText, tries });
  let result = $state.raw<{ task: NonNullable<typeof task>; reading?: Reading; error?: unknown }>();
  /** While the request is being edited, the same reader's last prompt stays on show, faded. */
  const shown = $derived(result?.task.reader === reader ? result : undefined);
  const isStale = $derived(result?.task !== task);

  $effect(() => {
    const begun = task;
    if (!begun) return;
    const controller = new AbortController();
    const read = async (): Promise<void> => {
      const body = asObject(parseJson(begun.bodyText, Infinity).value);
      const ending = await readPrompt(begun.reader, body, controller.signal).then(
        (reading) => ({ reading }),
        (error: unknown) => ({ error }),
      );
      if (!controller.signal.aborted) result = { task: begun, ...ending };
      controller.abort();
    };
    const timer = setTimeout(read, untrack(() => shown) ? PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  });

  $effect(() => offerCopy?.((!isStale && shown?.reading?.prompt) || ''));
</script>

<div class="stack" data-testid="reads" aria-busy={!!reader && isStale}>
  {#if reader}
    <Whose
      {reader}
      isOwn={reader === own.reader}
      {request}
      {outcome}
      reading={isStale ? undefined : shown?.reading}
    />
    {#if shown?.reading}
      <div class={['stack', { stale: isStale }]}>
        <Prompt reading={shown.reading} {pointed} hasTools={request.toolsField !== undefined} />
      </div>
    {:else if isStale}
      <p class="cluster hint" role="status"><span class="spinner"></span>{words.working}</p>
    {:else}
      <Callout tone={reader.isRecorded ? 'neutral' : 'danger'} icon={CircleAlert}>
        <p role="alert">{describeProblem(app.t(), words, reader.name, shown?.error)}</p>
        {#if !reader.isRecorded}
          <div><button class="button small" onclick={() => tries++}>{words.again}</button></div>
        {/if}
      </Callout>
      {#if reader.isRecorded}<div><Lazy load={loadModelOffer} /></div>{/if}
    {/if}
  {:else}
    <p>{words.idea}</p>
    <p class="hint">{words.noModel}</p>
    <div><Lazy load={loadModelOffer} /></div>
  {/if}
  <TemplateChoice />
</div>

<style>
  .stale {
    opacity: 0.6;
  }
</style>
