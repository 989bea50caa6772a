<script lang="ts">
  import { useApp } from '../../../playground/context';
  import Dialog from '../../../ui/Dialog.svelte';
  import { useStrings } from '../../../ui/language';
  import { Access } from '../access.svelte';
  import * as strings from '../strings';
  import HostedToolList from './HostedToolList.svelte';
  import HostList from './HostList.svelte';
  import SecretList from './SecretList.svelte';

  const app = useApp();
  const { store, view } = app;
  const access = app.part(Access);
  const words = $derived.by(useStrings(strings));
</script>

<Dialog title={words.title} width="38rem" onclose={() => (view.dialog = undefined)}>
  <div class="dialog-body deep stack loose">
    <p class="hint verbatim">{words.intro(store.workspace.name)}</p>
    <section class="stack">
      <h3>{words.hosts}</h3>
      <HostList />
    </section>
    {#if access.hostedTools.length}
      <section class="stack">
        <h3>{words.hostedTools}</h3>
        <HostedToolList />
      </section>
    {/if}
    <section class="stack">
      <h3>{words.secrets}</h3>
      <SecretList />
    </section>
  </div>
</Dialog>

<style>
  section {
    padding-top: 1rem;
    border-top: 1px solid var(--line);
  }
  h3 {
    font-size: 0.95rem;
  }
</style>
