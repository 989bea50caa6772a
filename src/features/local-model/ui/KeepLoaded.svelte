<!-- While the in-page model is selected: loads it before it is asked, has it read ahead, and says if that fails. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import FailureNotice from '../../../playground/common/FailureNotice.svelte';
  import { useApp } from '../../../playground/context';
  import { useStrings } from '../../../ui/language';
  import { LoadedModel } from '../loaded-model.svelte';
  import { LocalModels } from '../local-models.svelte';
  import { ModelLoader } from '../model-loader.svelte';
  import { readAhead } from '../read-ahead';
  import * as strings from '../strings';

  const app = useApp();
  const [loader, loaded, local] = [app.part(ModelLoader), app.part(LoadedModel), app.part(LocalModels)];
  const words = $derived.by(useStrings(strings));
  const stored = $derived(
    local.stored.find(({ id, complete }) => complete && id === app.store.workspace.localModel),
  );
  // A run that has failed for this reason says so itself.
  const problem = $derived(app.conversations.path.at(-1)?.kind === 'halt' ? undefined : loader.problem);

  $effect(() => {
    // A trial may be using another model.
    if (stored && app.view.busyScreen === undefined) untrack(() => loader.preload(stored.id));
  });
  $effect(() => (loaded.selected && !loaded.isLoading ? readAhead(app, loaded.selected) : undefined));
</script>

{#if stored && problem?.id === stored.id}
  <div class="stack" role="alert">
    <FailureNotice failure={problem.failure} />
    <div><button class="button small" onclick={() => loader.load(stored.id)}>{words.loadAgain}</button></div>
  </div>
{/if}
