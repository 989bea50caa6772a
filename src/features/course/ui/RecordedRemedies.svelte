<!-- The ways to finish a lesson in words that its recording does not hold. -->
<script lang="ts">
  import { useApp } from '../../../playground/context';
  import { andResume, liveRemedies } from '../../../playground/trace/remedies';
  import RemedyButtons from '../../../playground/trace/RemedyButtons.svelte';
  import { useStrings } from '../../../ui/language';
  import { preparedStandIn } from '../recorded/stand-in';
  import * as strings from '../recorded/strings';

  const app = useApp();
  const words = $derived.by(useStrings(strings));
  const prepared = $derived(preparedStandIn(app));
</script>

<p class="hint">{words.left} {prepared ? words.preparedCannotRead : ''}</p>
<RemedyButtons
  remedies={[
    ...(prepared ? [andResume(app, words.usePrepared, prepared)] : []),
    ...liveRemedies(app),
    andResume(app, app.t().actions.retry),
  ]}
/>
