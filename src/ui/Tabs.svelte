<script lang="ts" generics="Id extends string">
  interface Props {
    label: string;
    tabs: { id: Id; text: string }[];
    selected: Id;
    onselect: (id: Id) => void;
    pills?: boolean;
  }

  let { label, tabs, selected, onselect, pills = false }: Props = $props();
  const buttons: HTMLButtonElement[] = $state([]);

  const position = $derived(tabs.findIndex(({ id }) => id === selected));

  let width = $state(0);

  // The page can select a tab that is out of sight. `scrollIntoView` would also move the page around an embed.
  $effect(() => {
    const button = buttons[position];
    const bar = button?.parentElement;
    if (!button || !bar || !width) return;
    bar.scrollLeft += Math.max(0, button.getBoundingClientRect().right - bar.getBoundingClientRect().right);
  });

  function move(event: KeyboardEvent, from: number): void {
    const to = { ArrowLeft: from - 1, ArrowRight: (from + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to);
    if (!tab) return;
    event.preventDefault();
    onselect(tab.id);
    buttons[tabs.indexOf(tab)]?.focus();
  }
</script>

<div role="tablist" aria-label={label} class={{ pills }} bind:clientWidth={width}>
  {#each tabs as { id, text }, index (id)}
    <button
      bind:this={buttons[index]}
      type="button"
      class="plain"
      role="tab"
      aria-selected={id === selected}
      tabindex={id === selected ? 0 : -1}
      onclick={() => onselect(id)}
      onkeydown={(event) => move(event, index)}
    >
      {text}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    min-width: 0;
    overflow-x: auto;
    scrollbar-width: none;
  }
  button {
    padding: 0.6rem 0.7rem;
    color: var(--muted);
    font-size: 0.875rem;
    font-weight: 500;
    white-space: nowrap;
    outline-offset: -2px;
  }
  @media (width < 30rem) {
    button {
      padding-inline: 0.4rem;
    }
  }
  button:hover,
  [aria-selected='true'] {
    color: var(--text);
  }
  [aria-selected='true'] {
    box-shadow: inset 0 -2px var(--accent);
  }
  .pills {
    width: fit-content;
    padding: 2px;
    border-radius: var(--radius-small);
    background: var(--hover);
  }
  .pills button {
    padding: 0.15rem 0.6rem;
    border-radius: calc(var(--radius-small) - 1px);
    font-size: var(--small);
  }
  .pills [aria-selected='true'] {
    background: var(--surface);
    box-shadow: var(--shadow);
  }
</style>
