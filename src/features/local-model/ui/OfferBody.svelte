<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Cpu from '@lucide/svelte/icons/cpu';
  import Download from '@lucide/svelte/icons/download';
  import X from '@lucide/svelte/icons/x';
  import { useApp } from '../../../playground/context';
  import { fileSize } from '../../../ui/format';
  import { useStrings } from '../../../ui/language';
  import * as commonStrings from '../../../ui/strings';
  import { DEFAULT_MODEL } from '../catalog';
  import { LocalModels } from '../local-models.svelte';
  import { Offer } from '../offer.svelte';
  import type { StoredModel } from '../part-storage';
  import * as strings from '../strings';
  import DownloadProblem from './DownloadProblem.svelte';

  let { testId }: { testId?: string } = $props();
  const app = useApp();
  const local = app.part(LocalModels);
  const offer = app.part(Offer);
  const words = $derived.by(useStrings(strings));
  const common = useStrings(commonStrings);
  const { name, bytes } = DEFAULT_MODEL;
  const { stored, isDownloading } = $derived(offer);
  const { received = 0, total = bytes, complete = false } = $derived(stored ?? ({} as Partial<StoredModel>));
  const isInUse = $derived(complete && offer.inUse === stored);
  const isBegun = $derived(!complete && (isDownloading || received > 0));
  const factsId = $props.id();

  const [Icon, label] = $derived.by(() => {
    const { offer } = words;
    if (isDownloading) return [X, offer.cancel];
    if (complete) return isInUse ? [Check, offer.inUse] : [Cpu, offer.use];
    return [Download, received ? offer.resume(fileSize(total - received)) : offer.get(fileSize(total))];
  });
  const facts = $derived.by(() => {
    if (complete) return words.offer.stored(name);
    const host = local.sources.hostOf(DEFAULT_MODEL);
    return isBegun
      ? words.offer.progress(name, fileSize(received), fileSize(total), host)
      : words.offer.toGet(name, host);
  });

  void local.sources.lookAtSite();
</script>

<div class="stack">
  <p>
    <!-- It changes its job in place, so that it keeps the keyboard's focus. -->
    <button
      class="button"
      data-testid={testId}
      aria-describedby={factsId}
      disabled={!complete && !isDownloading && local.busyWith !== undefined}
      onclick={() => (isDownloading ? local.cancel() : offer.accept())}
    >
      <Icon color="var(--accent)" />{label}
    </button>
  </p>
  {#if isBegun}<progress aria-label={common().progress(name)} value={received / total}></progress>{/if}
  <p class="hint">
    <span id={factsId}>{facts}</span><br />
    <button class="plain link" onclick={() => (app.view.dialog = 'models')}>{words.offer.more}</button>
  </p>
  {#if local.isWaiting}<p class="hint">{words.otherTab}</p>{/if}
  {#if local.problem && !complete && !app.view.dialog}<DownloadProblem failure={local.problem} />{/if}
</div>

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  .link {
    margin-top: 0.25rem;
    text-decoration: underline;
  }
  .hint {
    font-variant-numeric: tabular-nums;
  }
</style>
