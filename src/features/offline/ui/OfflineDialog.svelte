<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Info from '@lucide/svelte/icons/info';
  import { problem as pythonProblem } from 'virtual:python-files';
  import { describeFailure } from '../../../playground/common/describe-failure';
  import { useApp } from '../../../playground/context';
  import Callout from '../../../ui/Callout.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import DownloadItem from '../../../ui/DownloadItem.svelte';
  import { useStrings } from '../../../ui/language';
  import Lazy from '../../../ui/Lazy.svelte';
  import { loadModelList } from '../../local-model/feature';
  import { Offline } from '../offline.svelte';
  import * as strings from '../strings';
  import ExtraItem from './ExtraItem.svelte';

  const app = useApp();
  const { view, t } = app;
  const offline = app.part(Offline);
  const words = $derived.by(useStrings(strings));
</script>

<Dialog title={words.title} width="36rem" onclose={() => (view.dialog = undefined)}>
  <div class="dialog-body stack loose">
    {#if offline.site === 'unavailable'}
      <Callout tone="warning" icon={Info}><p>{words.needsHttps}</p></Callout>
    {:else}
      <p>{words.intro}</p>
      <ul class="stack flush">
        <DownloadItem
          name={words.site}
          facts={words.siteFacts}
          problem={offline.site === 'failed' ? words.siteFailed : undefined}
        >
          {#if offline.site === 'ready'}
            <span class="badge success"><Check />{words.ready}</span>
          {:else if offline.site === 'failed'}
            <button class="button small" onclick={() => offline.store()}>{words.retry}</button>
          {:else}
            <span class="spinner"></span><span class="hint">{words.storing}</span>
          {/if}
        </DownloadItem>
        {#if pythonProblem}
          <DownloadItem name={words.python} facts="{words.noPython} ({pythonProblem})" />
        {:else}
          <ExtraItem name={words.python} facts={words.pythonFacts} download={offline.downloads.python} />
          <ExtraItem
            name={words.packs}
            facts={words.packsFacts}
            download={offline.downloads['python-packs']}
          />
        {/if}
        <ExtraItem name={words.sdks} facts={words.sdksFacts} download={offline.downloads.sdks} />
        <ExtraItem
          name={words.onnxEngine}
          facts={words.onnxEngineFacts}
          download={offline.downloads['onnx-engine']}
        />
        {#await offline.engineDownload() then download}
          <ExtraItem name={words.engine} facts={words.engineFacts} {download} />
        {:catch}
          <DownloadItem name={words.engine} facts={describeFailure(t(), { code: 'not-loaded' })} />
        {/await}
      </ul>
    {/if}
    <section class="stack">
      <h3>{words.models}</h3>
      <Lazy load={loadModelList} />
    </section>
    <p class="hint"><a href="licenses.txt" target="_blank">{words.licenses}</a></p>
  </div>
</Dialog>
