<script lang="ts">
  import { Portion } from '../../ui/portion.svelte';
  import ShowMore from '../../ui/ShowMore.svelte';
  import { useApp } from '../context';
  import Outlet from '../Outlet.svelte';

  const { store, models, t } = useApp();
  const isPrepared = $derived(models.source === 'scripted');
  const offered = $derived(
    isPrepared ? models.preparedQuestions.filter((question) => question !== store.workspace.question) : [],
  );
  const portion = new Portion(() => [...new Set(offered)]);
</script>

<div class="stack">
  <h2>{t().trace.emptyTitle}</h2>
  <p>{t().trace.emptyText}</p>
  {#if isPrepared}<p class="hint">{t().trace.emptyPrepared}</p>{/if}
  <Outlet place="emptyTrace" />
  {#each portion.shown as question (question)}
    <p><button class="button" onclick={() => store.update({ question })}>{question}</button></p>
  {/each}
  <ShowMore {portion} />
  <Outlet place="belowQuestions" />
</div>

<style>
  div {
    position: relative;
    width: min(32rem, 100%);
    margin: auto;
    padding: 1.5rem 1.75rem;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.4);
    background: var(--surface);
    box-shadow: var(--shadow);
    text-align: center;
    text-wrap: balance;
  }
  h2 {
    font-size: 1.2rem;
  }
</style>
