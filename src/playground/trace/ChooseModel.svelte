<!-- A script's request that nobody can answer yet. It goes on as soon as someone can. -->
<script lang="ts">
  import type { Failure } from '../../kernel/failure';
  import { reveal } from '../../ui/focus';
  import { useStrings } from '../../ui/language';
  import { describeFailure } from '../common/describe-failure';
  import { useApp } from '../context';
  import Outlet from '../Outlet.svelte';
  import DecisionCard from './DecisionCard.svelte';
  import Lane from './Lane.svelte';
  import { liveRemedies } from './remedies';
  import RemedyButtons from './RemedyButtons.svelte';
  import * as strings from './strings';

  let { failure }: { failure: Failure } = $props();
  const app = useApp();
  const { session, view, t } = app;
  const words = $derived.by(useStrings(strings));

  let wasChoosing = false;
  $effect(() => {
    const isChoosing = view.dialog === 'connection';
    if (wasChoosing && !isChoosing) session.pauses.goOn();
    wasChoosing = isChoosing;
  });
</script>

<Lane route="from-model" pending colour="var(--role-ai)">
  <DecisionCard question={words.whoAnswers}>
    <p class="hint">
      {failure.code === 'off-script' ? words.noPreparedReply : describeFailure(t(), failure)}
      {words.goesOn}
    </p>
    <div class="stack" data-testid="choose-model" {@attach reveal}>
      <RemedyButtons remedies={liveRemedies(app, () => session.pauses.goOn())} />
      <Outlet place="noModel" props={{ onready: () => session.pauses.goOn() }} />
    </div>
  </DecisionCard>
</Lane>
