<!-- Beside the trace where there is room, and otherwise above it. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import CornerDownRight from '@lucide/svelte/icons/corner-down-right';
  import type { GraphLog } from '../../../../kernel/script/graph';
  import { useApp } from '../../../../playground/context';
  import IconButton from '../../../../ui/IconButton.svelte';
  import { useStrings } from '../../../../ui/language';
  import { isStockAgent, statusOf, titleOf } from '../describe';
  import { isVisit, Replay, stopsOf, withDiscovered, type RunView } from '../replay';
  import { ShownGraphs } from '../shown-graphs.svelte';
  import * as strings from '../strings';
  import Drawing from './Drawing.svelte';

  const NO_LOG: GraphLog = { graphs: [], events: [], moments: [] };
  /** The outermost graph stays on show, with at most so many of those inside it. */
  const MAX_INNER = 2;

  const app = useApp();
  const shown = app.part(ShownGraphs);
  const words = $derived.by(useStrings(strings));
  const log = $derived(shown.log ?? NO_LOG);
  const conversationId = $derived(app.conversations.current.id);

  /** The panel's own buttons move it, until the trace does. */
  let moment = $derived(conversationId ? shown.moment : 0);
  /** The index of the graph that the user has picked. */
  let picked = $derived.by((): number | 'follow' => (void conversationId, 'follow'));

  const whole = $derived(new Replay(log));
  const now = $derived(moment < log.events.length ? new Replay(log, moment) : whole);
  const stops = $derived(stopsOf(log));
  const visitCount = $derived(log.events.filter(isVisit).length);
  const titles = $derived(log.graphs.map((graph, index) => titleOf(graph, index, whole, words)));

  const drawings = $derived.by(() => {
    const [outermost, ...inner] = now.trail;
    const followed = outermost ? [outermost, ...inner.slice(-MAX_INNER)] : [];
    const index = picked === 'follow' ? 0 : picked;
    const wanted: { index: number; run?: RunView }[] =
      picked === 'follow' && followed.length
        ? followed.map((run) => ({ index: run.graph, run }))
        : [{ index, run: now.latest.get(index) }];
    return wanted.flatMap(({ index, run }) => {
      const declared = log.graphs[index];
      const runs = [...new Set(whole.runs.values())].filter(({ graph }) => graph === index);
      return declared ? { index, run, graph: withDiscovered(declared, runs) } : [];
    });
  });
  const innermost = $derived(drawings.at(-1)?.run);
  const isOver = $derived(!shown.isLive && !log.isCut && now === whole);
  const status = $derived(innermost && statusOf(innermost, isOver, words));
  const answer = $derived(drawings[0]?.run?.answer);

  // Whoever builds a graph by hand wants to see it, even if it is the usual two nodes.
  const isBuiltByHand = $derived(app.store.files.some(({ source }) => source.includes('StateGraph')));
  const isFolded = $derived(shown.isFolded ?? (!isBuiltByHand && log.graphs.every(isStockAgent)));

  let section = $state<HTMLElement>();
  let width = $state(0);
  const direction = $derived(
    section && width && getComputedStyle(section).getPropertyValue('--beside') ? 'TB' : 'LR',
  );

  /** Scrolls only the canvas, and not the page around it. */
  function keepInView(canvas: HTMLElement): void {
    void [drawings, direction];
    const node = [...canvas.querySelectorAll('[data-state]:not([data-state="visited"])')].at(-1);
    if (!node) return;
    const [outer, inner] = [canvas.getBoundingClientRect(), node.getBoundingClientRect()];
    const margin = 2 * inner.height;
    const overhang = (before: number, after: number): number =>
      Math.min(0, before - margin) + Math.max(0, after + margin);
    canvas.scrollBy(
      overhang(inner.left - outer.left, inner.right - outer.right),
      overhang(inner.top - outer.top, inner.bottom - outer.bottom),
    );
  }
</script>

<section
  bind:this={section}
  bind:clientWidth={width}
  class={{ folded: isFolded }}
  aria-label={words.title}
  data-testid="graph"
>
  <header>
    <button class="plain toggle" aria-expanded={!isFolded} onclick={() => (shown.isFolded = !isFolded)}>
      {#if isFolded}<ChevronRight />{:else}<ChevronDown />{/if}
      <b>{words.title}</b>
      <span class={['hint truncate status', status?.state]} aria-live={shown.isLive ? 'off' : 'polite'}>
        {status?.text}
      </span>
    </button>
  </header>
  {#if !isFolded}
    {#if titles.length > 1}
      <select class="input" aria-label={words.which} bind:value={picked}>
        <option value="follow">{words.follow}</option>
        {#each titles as title, index (index)}<option value={index}>{title}</option>{/each}
      </select>
    {/if}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <div class="canvas" role="group" aria-label={words.title} tabindex="0" {@attach keepInView}>
      {#each drawings as { index, graph, run }, depth (depth)}
        {#if depth}
          <p class="hint inside"><CornerDownRight />{words.inside(run?.parent?.node ?? '')}</p>
        {/if}
        <Drawing {graph} {run} {direction} title={titles[index] ?? ''} hosts={whole.hosts.get(index)} />
      {/each}
    </div>
    <div class="notes hint">
      {#if answer}<p class="truncate" title={answer}>{words.resumedWith} <code>{answer}</code></p>{/if}
      {#if log.isCut && now === whole}<p>{words.cut}</p>{/if}
      {#if drawings.some(({ graph }) => graph.edges.some(({ isConditional }) => isConditional))}
        <p class="legend">{words.conditional}</p>
      {/if}
    </div>
    <div class="walk">
      <IconButton
        icon={ChevronLeft}
        label={words.previous}
        data-repeats
        disabled={!stops.some((stop) => stop < moment)}
        onclick={() => (moment = stops.findLast((stop) => stop < moment) ?? moment)}
      />
      <span class="hint">
        {now === whole
          ? words.visits(visitCount)
          : words.visit(stops.filter((stop) => stop <= moment).length, visitCount)}
      </span>
      <IconButton
        icon={ChevronRight}
        label={words.next}
        data-repeats
        disabled={now === whole}
        onclick={() => (moment = stops.find((stop) => stop > moment) ?? moment)}
      />
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-area: near-above;
    grid-template:
      'header walk' auto
      'which which' auto
      'canvas canvas' minmax(0, 1fr)
      'notes notes' auto / minmax(0, 1fr) auto;
    max-height: 42cqh;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  header {
    display: flex;
    grid-area: header;
    min-height: 2.1rem;
    padding-inline: 0.75rem 0.5rem;
  }
  .toggle {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.35rem;
    min-width: 0;
    font-size: 0.875rem;
    outline-offset: -2px;
  }
  b {
    font-weight: 600;
    white-space: nowrap;
  }
  .running {
    color: var(--accent);
  }
  .waiting {
    color: var(--warning);
  }
  .failed {
    color: var(--danger);
  }
  select {
    grid-area: which;
    width: auto;
    min-height: 1.75rem;
    margin: 0 0.75rem 0.25rem;
    padding-block: 0;
    font-size: var(--small);
  }
  .canvas {
    grid-area: canvas;
    overflow: auto;
    outline-offset: -2px;
  }
  .inside {
    position: sticky;
    left: 0;
    display: flex;
    align-items: center;
    gap: 0.35rem;
    padding: 0.4rem 0.75rem 0;
    border-top: 1px dashed var(--line-strong);
    overflow-wrap: anywhere;
  }
  .notes {
    grid-area: notes;
    padding-inline: 0.75rem;
  }
  .notes p {
    margin-block: 0.3rem;
  }
  .legend {
    display: none;
    align-items: center;
    gap: 0.5rem;
  }
  .legend::before {
    width: 1.5rem;
    border-top: 2px dashed;
    content: '';
  }
  .walk {
    display: flex;
    grid-area: walk;
    align-items: center;
    justify-content: space-between;
    padding-inline: 0.5rem;
    font-variant-numeric: tabular-nums;
  }

  @container stage (width >= 46rem) {
    /* The folder has the first claim to the side. */
    :global(:not(:has(> .takes-files:not(.folded)))) > section:not(.folded) {
      --beside: 1;
      grid-area: near-beside;
      grid-template:
        'header' auto
        'which' auto
        'canvas' minmax(0, 1fr)
        'notes' auto
        'walk' auto / minmax(0, 1fr);
      width: clamp(15rem, 31cqw, 26rem);
      max-height: none;
      border-bottom: 0;
      border-inline-start: 1px solid var(--line);

      header {
        min-height: 2.5rem;
      }
      .legend {
        display: flex;
      }
      .walk {
        padding-block: 0.25rem;
        border-top: 1px solid var(--line);
      }
    }
  }
</style>
