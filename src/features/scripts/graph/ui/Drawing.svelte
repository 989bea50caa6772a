<!-- One graph, with what a run has done in it. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import X from '@lucide/svelte/icons/x';
  import type { Graph } from '../../../../kernel/script/graph';
  import { useStrings } from '../../../../ui/language';
  import { Portion } from '../../../../ui/portion.svelte';
  import ShowMore from '../../../../ui/ShowMore.svelte';
  import { isTerminal, LABEL_FONT, layOut, LINE_HEIGHT, nameOf, NODE_FONT, type Direction } from '../layout';
  import type { RunView } from '../replay';
  import * as strings from '../strings';

  interface Props {
    graph: Graph;
    title: string;
    run?: RunView;
    hosts?: Set<string>;
    direction: Direction;
  }

  let { graph, title, run, hosts, direction }: Props = $props();
  const id = $props.id();
  const words = $derived.by(useStrings(strings));
  // A live run makes an equal graph at every paint, which must not be laid out again.
  const json = $derived(JSON.stringify(graph));
  const layout = $derived(layOut(JSON.parse(json), direction));
  const listed = new Portion(() => graph.nodes.filter((node) => !isTerminal(node)), 200);

  function describe(node: string): string {
    const targets = (isConditional: boolean): string =>
      (layout?.edges ?? [])
        .filter((edge) => edge.from === node && !!edge.isConditional === isConditional)
        .map(({ to }) => nameOf(to))
        .join(', ');
    const [state, times, fixed, chosen] = [
      run?.stateOf(node),
      run?.counts.get(node) ?? 0,
      targets(false),
      targets(true),
    ];
    return [
      nameOf(node),
      state && words.states[state],
      times > 1 && words.times(times),
      hosts?.has(node) && words.hasSubgraph,
      fixed && words.leadsTo(fixed),
      chosen && words.mayLeadTo(chosen),
    ]
      .filter(Boolean)
      .join('; ');
  }
</script>

{#if layout}
  <svg
    class={direction}
    role="list"
    aria-label={title}
    viewBox="0 0 {layout.width} {layout.height}"
    style:--width="{layout.width / 16}rem"
    font-size={NODE_FONT}
  >
    <g aria-hidden="true">
      {#each ['idle', 'taken'] as kind (kind)}
        <marker
          id="{id}-{kind}"
          class={kind}
          markerUnits="userSpaceOnUse"
          markerWidth="8"
          markerHeight="8"
          refX="7.5"
          refY="4"
          orient="auto"
        >
          <path d="M0 0.4 8 4 0 7.6Z" />
        </marker>
      {/each}
      {#each layout.edges as { key, path, isConditional } (key)}
        {const kind = $derived(run?.taken.has(key) ? 'taken' : 'idle')}
        <path
          class={['edge', kind, { conditional: isConditional }]}
          d={path}
          marker-end="url(#{id}-{kind})"
        />
      {/each}
      {#each layout.edges as { key, caption } (key)}
        {#if caption}
          {const { x, y, width, height, text } = $derived(caption)}
          <g class={['caption', { taken: run?.taken.has(key) }]} transform="translate({x} {y})">
            <rect x={-width / 2} y={-height / 2} {width} {height} rx="4" />
            <text font-size={LABEL_FONT}>{text}</text>
          </g>
        {/if}
      {/each}
    </g>
    {#each layout.nodes as { name, lines, x, y, width, height } (name)}
      {const state = $derived(run?.stateOf(name))}
      {const times = $derived(run?.counts.get(name) ?? 0)}
      {const box = $derived({
        x: -width / 2,
        y: -height / 2,
        width,
        height,
        rx: isTerminal(name) ? height / 2 : 8,
      })}
      <g
        class={['node', { terminal: isTerminal(name) }]}
        role="listitem"
        aria-label={describe(name)}
        aria-current={state === 'running' ? 'step' : undefined}
        data-node={name}
        data-state={state}
        transform="translate({x} {y})"
      >
        <title>{name}</title>
        <rect class="halo" {...box} />
        {#if hosts?.has(name)}<rect class="behind" {...box} transform="translate(4 4)" />{/if}
        <rect {...box} />
        {#each lines as line, index (index)}
          <text y={(index - (lines.length - 1) / 2) * LINE_HEIGHT}>{line}</text>
        {/each}
        {#if state === 'waiting' || state === 'failed'}
          {const Icon = $derived(state === 'waiting' ? Pause : X)}
          <g class="flag" transform="translate({box.x + 1} {box.y + 1})">
            <circle r="9" />
            <Icon x="-5.5" y="-5.5" size={11} strokeWidth={3} />
          </g>
        {/if}
        {#if times > 1}
          {const half = $derived(7 + 3.2 * String(times).length)}
          <g class="times" transform="translate({width / 2 - 4} {box.y})">
            <rect x={-half} y="-8" width={2 * half} height="16" rx="8" />
            <text>×{times}</text>
          </g>
        {/if}
      </g>
    {/each}
  </svg>
{:else}
  <div class="stack listed">
    <p class="hint">{words.tooLarge}</p>
    <ul class="cluster flush" aria-label={title}>
      {#each listed.shown as name (name)}
        <li
          class="node truncate"
          aria-label={describe(name)}
          data-node={name}
          data-state={run?.stateOf(name)}
        >
          {name}
        </li>
      {/each}
    </ul>
    <ShowMore portion={listed} />
  </div>
{/if}

<style>
  svg {
    display: block;
    width: var(--width);
    margin-inline: auto;
    overflow: visible;
    font-family: var(--mono);
    font-variant-ligatures: none;
  }
  /* It shrinks a little to fit. Past that it scrolls, and stays readable. */
  .TB {
    width: clamp(var(--width) * 0.75, 100%, var(--width) * 1.15);
  }
  .LR {
    width: clamp(var(--width) * 0.85, 100%, var(--width));
  }
  text {
    dominant-baseline: central;
    text-anchor: middle;
  }
  .idle {
    --stroke: color-mix(in srgb, var(--muted) 70%, var(--surface));
  }
  .taken {
    --stroke: var(--accent);
  }
  marker {
    fill: var(--stroke);
  }
  .edge {
    fill: none;
    stroke: var(--stroke);
    stroke-width: 1.1;
  }
  .edge.taken {
    stroke-width: 2;
  }
  .conditional {
    stroke-dasharray: 4 3;
  }
  .caption {
    fill: var(--stroke, var(--muted));
  }
  .caption rect {
    fill: var(--surface);
  }

  .node {
    --fill: var(--surface);
    --border: var(--line-strong);
    --ink: var(--muted);
  }
  [data-state='visited'] {
    --fill: var(--accent-soft);
    --border: var(--accent);
    --ink: var(--text);
  }
  [data-state='running'] {
    --fill: var(--accent);
    --border: var(--accent);
    --ink: var(--on-accent);
  }
  [data-state='waiting'] {
    --fill: var(--warning-soft);
    --border: var(--warning);
    --ink: var(--warning);
  }
  [data-state='failed'] {
    --fill: var(--danger-soft);
    --border: var(--danger);
    --ink: var(--danger);
  }
  .node[data-state]:not([data-state='visited']) {
    --halo: 0.22;
    font-weight: 700;
  }
  .node rect {
    fill: var(--fill);
    stroke: var(--border);
    stroke-width: 1.25;
  }
  .node .halo {
    stroke-width: 10;
    opacity: var(--halo, 0);
  }
  .node .behind {
    fill: var(--surface);
  }
  .node text {
    fill: var(--ink);
  }
  .terminal {
    --fill: var(--sunken);
    --ink: var(--muted);
    font-size: 10.5px;
    font-weight: 600;
  }
  .flag {
    color: var(--surface);
    font-size: 10px;
  }
  .flag circle {
    fill: var(--border);
  }
  .times {
    --fill: var(--surface);
    --ink: var(--text);
    font-size: 10px;
    font-weight: 600;
  }

  .listed {
    padding: 0.5rem 0.75rem;
  }
  li {
    padding: 0.1rem 0.5rem;
    border: 1px solid var(--border);
    border-radius: var(--radius-small);
    background: var(--fill);
    color: var(--ink);
    font: var(--small) var(--mono);
    list-style: none;
  }
</style>
