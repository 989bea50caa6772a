<script lang="ts">
  import { useApp } from '../../../playground/context';
  import { pairColour } from '../../../ui/format';
  import { useStrings } from '../../../ui/language';
  import { Portion } from '../../../ui/portion.svelte';
  import ShowMore from '../../../ui/ShowMore.svelte';
  import { cutToPages } from '../pages';
  import type { Span } from '../reads/claims';
  import type { Origin } from '../reads/ingredients';
  import { indexAt, legendOf, originOf } from '../reads/legend';
  import type { Reading } from '../reads/read-prompt';
  import type { Pointed } from './pointing';
  import * as strings from './strings';
  import TokenName from './TokenName.svelte';
  import TokenText, { type Look } from './TokenText.svelte';
  import { veil } from './veil';

  const COLOURS: Partial<Record<Origin['kind'], string>> = {
    template: 'color-mix(in srgb, var(--muted) 65%, transparent)',
    system: 'var(--warning)',
    question: 'var(--role-human)',
    reply: 'var(--role-ai)',
    result: 'var(--role-tool)',
  };
  /** Those of the pairs' colours that no role has. */
  const TOOL_PAIRS = [2, 3, 1, 0];

  let { reading, pointed, hasTools }: { reading: Reading; pointed?: Pointed; hasTools: boolean } = $props();
  const app = useApp();
  const { reads: words, tokens: tokenWords } = $derived.by(useStrings(strings));
  const { spans } = $derived(reading);
  const cells = $derived(reading.cells ?? cutToPages(reading.prompt, spans));
  const veiled = $derived(veil(app, reading.prompt));
  const { shares, leftOut } = $derived(legendOf(reading));
  const listed = new Portion(() => shares, 16);
  const total = $derived(shares.reduce((sum, { size }) => sum + size, 0));

  const colourOf = ({ kind, number }: Origin): string | undefined =>
    kind === 'tool' ? pairColour(TOOL_PAIRS[(number - 1) % TOOL_PAIRS.length] ?? 0) : COLOURS[kind];

  function nameOf({ kind, number, tool }: Origin): string {
    const isOneOfSeveral = reading.offered.some((other) => other.kind === kind && other.number > 1);
    // A text agent's tools and results are sent in the user's voice too.
    const word = words.origins[kind === 'question' && !hasTools ? 'user' : kind];
    if (kind === 'tool') return `${word} ${tool ?? number}`;
    return [word, isOneOfSeveral && number, tool && `· ${tool}`].filter(Boolean).join(' ');
  }

  /** What the card points at is lit until the legend is pressed. A tool with no such description is lit whole. */
  let lit = $derived.by((): Partial<Span> | undefined => {
    const tool = pointed?.tool ?? app.view.selectedTool;
    const own = spans.filter(({ origin }) => origin.kind === 'tool' && origin.tool === tool);
    const described = own.find(({ describes }) => pointed && describes === pointed.describes);
    return described ?? (own[0] && { origin: own[0].origin });
  });
  const isLit = ({ origin, describes }: Span): boolean =>
    origin === lit?.origin && (lit.describes === undefined || lit.describes === describes);
  const sought = $derived.by(() => {
    const span = spans.find(isLit);
    return span && indexAt(cells, span.start);
  });

  /** Nothing is chosen in a new reading. */
  let chosen = $derived.by((): number | undefined => void reading);
  const chosenCell = $derived(cells[chosen ?? -1]);

  function lookOf(index: number): Look {
    const { start = 0, end = 0 } = cells[index] ?? {};
    const pieces = spans
      .slice(indexAt(spans, start), indexAt(spans, Math.max(start, end - 1)) + 1)
      .map((span) => ({
        start: Math.max(start, span.start),
        end: Math.min(end, span.end),
        colour: colourOf(span.origin),
        isLit: isLit(span),
      }));
    const count = reading.cells?.[index]?.tokens.length ?? 1;
    return { pieces, note: count > 1 ? `×${count}` : undefined };
  }
</script>

<div class="cluster legend" role="group" aria-label={words.legend}>
  <b>{(reading.cells ? words.tokens : words.characters)(total)}</b>
  {#each listed.shown as { origin, size } (origin)}
    {const isPressed = $derived(lit?.origin === origin)}
    <button
      class="plain cluster unwrapped"
      style:--colour={colourOf(origin)}
      aria-pressed={isPressed}
      onclick={() => (lit = isPressed ? undefined : { origin })}
    >
      <span class="swatch"></span><span class="truncate">{nameOf(origin)}</span>
      <span class="hint">{size.toLocaleString('en')}</span>
    </button>
  {/each}
  <ShowMore portion={listed} />
</div>
{#if pointed && !reading.offered.some(({ kind, tool }) => kind === 'tool' && tool === pointed.tool)}
  <p class="hint">{words.notOffered(pointed.tool)}</p>
{/if}
<TokenText
  label={words.prompt}
  text={veiled.text}
  {cells}
  {lookOf}
  hasEdges={!!reading.cells}
  {sought}
  bind:chosen
/>
<p class="hint" role="status">
  {#if chosenCell}
    <b>{nameOf(originOf(spans, chosenCell))}</b>
    {#if veiled.hides(chosenCell)}
      {tokenWords.secret}
    {:else}
      {const tokens = $derived(reading.cells?.[chosen ?? -1]?.tokens ?? [])}
      {#each tokens as token, index (index)}· <TokenName {token} /> {`${words.id(token.id)} `}{/each}
      {#if tokens.length > 1}{tokenWords.split(tokens.length)}{/if}
    {/if}
  {:else}
    {reading.cells ? words.tokenHint : words.noTokens}
  {/if}
</p>
{#if shares.some(({ origin }) => origin.kind === 'unknown')}<p class="hint">{words.unknownHint}</p>{/if}
{#if leftOut.length}<p class="problem">
    {words.leftOut(leftOut.slice(0, 10).map(nameOf), leftOut.length)}
  </p>{/if}

<style>
  .legend {
    gap: 0.1rem 0.25rem;
    font-size: var(--small);
  }
  .legend > b {
    margin-inline-end: 0.25rem;
  }
  button.cluster {
    gap: 0.3rem;
    max-width: 100%;
    min-height: 1.5rem;
    padding: 0 0.35rem;
    border-radius: var(--radius-small);
  }
  button:hover,
  [aria-pressed='true'] {
    background: var(--hover);
  }
  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 1px var(--colour, var(--muted));
  }
  .swatch {
    flex: none;
    width: 0.75rem;
    height: 0.75rem;
    border: 1px solid var(--colour, var(--line-strong));
    border-radius: 3px;
    background: color-mix(in srgb, var(--colour, transparent) 45%, transparent);
  }
</style>
