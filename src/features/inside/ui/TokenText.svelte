<!-- A text in cells, one of which can be chosen by a click, a tap or the arrow keys. -->
<script lang="ts" module>
  import type { Range } from '../reads/marks';

  export interface Look {
    /** Stretches of the cell, each in its colour. One with none is plain. */
    pieces: (Range & { colour?: string; isLit?: boolean; isDoubtful?: boolean })[];
    /** Drawn small after the cell, and no part of the text. */
    note?: string;
  }
</script>

<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { tick, untrack } from 'svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { useStrings } from '../../../ui/language';
  import { pagesOf } from '../pages';
  import { indexAt } from '../reads/legend';
  import * as strings from './strings';

  interface Props {
    label: string;
    text: string;
    cells: Range[];
    lookOf: (index: number) => Look;
    hasEdges?: boolean;
    chosen: number | undefined;
    /** The cell to bring into view. */
    sought?: number;
  }

  let { label, text, cells, lookOf, hasEdges = true, chosen = $bindable(), sought }: Props = $props();
  const { tokens: words } = $derived.by(useStrings(strings));
  let box: HTMLElement;
  let turnedTo = $state(0);
  const pages = $derived(pagesOf(cells));
  const page = $derived(Math.min(turnedTo, pages.length - 1));
  const { start: first = 0, end: last = 0 } = $derived(pages[page] ?? ({} as Partial<Range>));

  /** `scrollIntoView` would also move the page around an embed. */
  async function show(index: number): Promise<void> {
    turnedTo = indexAt(pages, index);
    await tick();
    const cell = box?.querySelector(`[data-cell="${index}"]`);
    for (let frame = cell?.parentElement; frame; frame = frame.parentElement) {
      const line = cell?.getClientRects()[0];
      if (!line || getComputedStyle(frame).overflowY !== 'auto') continue;
      const { top, bottom, height } = frame.getBoundingClientRect();
      if (line.top < top || line.bottom > bottom) frame.scrollTop += line.top - top - height / 3;
    }
  }

  const linesOf = (piece: string): string[] => (hasEdges ? piece.split(/(?=\n)/) : [piece]);

  function turn(by: number): void {
    turnedTo = page + by;
    box.scrollTop = 0;
  }

  function choose({ target }: MouseEvent): void {
    const index = target instanceof Element && target.closest<HTMLElement>('[data-cell]')?.dataset.cell;
    if (index) chosen = Number(index);
  }

  function move(event: KeyboardEvent): void {
    const at = chosen !== undefined && chosen >= first && chosen < last ? chosen : undefined;
    const steps = { ArrowLeft: (at ?? last) - 1, ArrowRight: (at ?? first - 1) + 1, Home: 0, End: Infinity };
    const to = (steps as Partial<Record<string, number>>)[event.key];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    chosen = Math.max(0, Math.min(cells.length - 1, to));
    void show(chosen);
  }

  $effect(() => {
    const index = sought;
    if (index !== undefined) untrack(() => void show(index));
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it stays text for a screen reader) -->
<!-- prettier-ignore -->
<pre bind:this={box} class={['verbatim sunken', { edges: hasEdges }]} role="group" aria-label={label} tabindex="0" onclick={choose} onkeydown={move}>{#each { length: last - first }, offset (offset)}{const index = $derived(first + offset)}{const { pieces, note } = $derived(lookOf(index))}<span class={['cell', { chosen: index === chosen }]} data-cell={index} data-note={note}>{#each pieces as { start, end, colour, isLit, isDoubtful }, at (at)}<span class={['piece', { lit: isLit, doubtful: isDoubtful, coloured: colour, empty: start === end }]} style:--colour={colour}>{#each linesOf(text.slice(start, end)) as line, row (row)}{#if line[0] === '\n' && hasEdges}<span class="newline"></span>{/if}{line}{/each}</span>{/each}</span>{/each}</pre>
{#if pages.length > 1}
  <div class="cluster hint">
    <IconButton
      icon={ChevronLeft}
      label={words.earlier}
      data-repeats
      disabled={!page}
      onclick={() => turn(-1)}
    />
    <span role="status">{words.page(page + 1, pages.length)}</span>
    <IconButton
      icon={ChevronRight}
      label={words.later}
      data-repeats
      disabled={page === pages.length - 1}
      onclick={() => turn(1)}
    />
  </div>
{/if}

<style>
  pre {
    max-height: max(7rem, var(--text-height, 100cqh - 11rem));
    padding: 0.6rem 0.75rem;
    overflow-y: auto;
    font-size: var(--small);
    line-height: 1.85;
  }
  .cell {
    cursor: pointer;
  }
  .edges .cell {
    margin-inline-end: 2px;
  }
  .piece {
    padding-block: 0.12em;
  }
  .edges .piece {
    box-shadow: inset 0 -1px var(--line-strong);
  }
  .piece.coloured {
    background: color-mix(in srgb, var(--colour) 18%, transparent);
  }
  .edges .piece.coloured {
    box-shadow: inset 0 -1px color-mix(in srgb, var(--colour) 60%, transparent);
  }
  .piece.doubtful {
    font-weight: 700;
  }
  .piece.coloured.lit {
    background: rgb(from var(--colour) r g b / 1);
    color: var(--surface);
  }
  .chosen {
    border-radius: 2px;
    outline: 2px solid var(--text);
  }
  /* Drawn and not written, so that a copy is still the text itself. */
  .newline::before {
    content: '↵' / '';
  }
  .empty::before {
    content: '∅' / '';
  }
  .newline::before,
  .empty::before {
    opacity: 0.6;
  }
  [data-note]::after {
    margin-inline: 0.15em;
    color: var(--muted);
    font: 600 0.8em / 1 var(--font);
    vertical-align: 0.15em;
    /* The word joiner keeps it on its token's line. */
    content: '\2060' attr(data-note) / '';
  }
</style>
