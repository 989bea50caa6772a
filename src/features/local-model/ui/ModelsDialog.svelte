<!-- Unlike the connection dialog, it leaves who answers alone until there is a model to choose. -->
<script lang="ts">
  import { useApp } from '../../../playground/context';
  import Dialog from '../../../ui/Dialog.svelte';
  import { useStrings } from '../../../ui/language';
  import { Offer } from '../offer.svelte';
  import * as strings from '../strings';
  import LocalModelList from './LocalModelList.svelte';

  const app = useApp();
  const words = useStrings(strings);
</script>

<Dialog title={words().title} width="38rem" onclose={() => (app.view.dialog = undefined)}>
  {#snippet children(close)}
    {const onchosen = (id: string): void => {
      // A download outlasts the dialog, and the user may be elsewhere by its end.
      if (app.view.dialog !== 'models') return;
      app.part(Offer).select(id);
      close();
    }}
    <div class="dialog-body airy"><LocalModelList {onchosen} /></div>
  {/snippet}
</Dialog>
