<script lang="ts">
  import { parametersOf } from '../../kernel/parameters';
  import type { ToolSpec } from '../../kernel/tool';
  import { Portion } from '../../ui/portion.svelte';
  import ShowMore from '../../ui/ShowMore.svelte';
  import { useApp } from '../context';

  let { spec }: { spec: ToolSpec } = $props();
  const { t } = useApp();
  const parameters = new Portion(() => parametersOf(spec.parameters));
</script>

<p class="verbatim description">{spec.description}</p>
<ul>
  {#each parameters.shown as { name, type, description, required, defaultValue } (name)}
    <li data-parameter={name}>
      <code><b>{name}</b>: {type || 'any'}</code>
      {#if !required}<span class="badge">{t().tools.optional}</span>{/if}
      {#if defaultValue !== undefined}<span class="badge">
          {t().tools.byDefault(JSON.stringify(defaultValue))}
        </span>{/if}
      <span class="hint">{description}</span>
    </li>
  {:else}
    <li class="hint">{t().tools.noParameters}</li>
  {/each}
</ul>
<ShowMore portion={parameters} />

<style>
  .description:empty {
    display: none;
  }
  ul {
    margin: 0;
    padding: 0 0 0 0.7rem;
    border-inline-start: 2px solid var(--line);
    list-style: none;
    overflow-wrap: anywhere;
  }
  code {
    margin-inline-end: 0.4em;
    color: var(--code-key);
  }
  b {
    color: var(--text);
    font-weight: 500;
  }
</style>
