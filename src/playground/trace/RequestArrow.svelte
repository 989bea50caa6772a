<script lang="ts">
  import Lane from './Lane.svelte';

  let { text, pending = false, onclick }: { text: string; pending?: boolean; onclick: () => void } = $props();
</script>

<Lane route="to-model" thin {pending} colour="var(--muted)">
  <button class={['plain hint', { pending }]} {onclick}>{text}</button>
</Lane>

<style>
  button {
    padding: 0.1rem 0.6rem;
    border-radius: 1rem;
    background: var(--band, var(--page));
    color: var(--muted);
    font-size: var(--small);
    text-decoration: underline dotted;
    text-underline-offset: 3px;
  }
  button:hover,
  .pending {
    color: var(--accent);
  }
</style>
