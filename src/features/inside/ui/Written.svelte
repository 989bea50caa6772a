<script lang="ts">
  import { untrack } from 'svelte';
  import { useApp } from '../../../playground/context';
  import { useStrings } from '../../../ui/language';
  import type { Cell } from '../cells';
  import { percent, sureness, type WrittenToken } from '../writes/written-tokens';
  import Candidates from './Candidates.svelte';
  import * as strings from './strings';
  import TokenText, { type Look } from './TokenText.svelte';
  import { veil } from './veil';

  const COLOURS = { sure: undefined, unsure: 'var(--warning)', doubtful: 'var(--danger)' };

  let { text, cells }: { text: string; cells: Cell<WrittenToken>[] } = $props();
  const app = useApp();
  const { writes: words, tokens: tokenWords } = $derived.by(useStrings(strings));
  const veiled = $derived(veil(app, text));
  /** Of each cell's least likely token. */
  const chances = $derived(
    cells.map(({ tokens }) => {
      const given = tokens.flatMap(({ chance }) => chance ?? []);
      return given.length ? Math.min(...given) : undefined;
    }),
  );
  const unsure = $derived(chances.flatMap((chance, index) => (sureness(chance) === 'sure' ? [] : [index])));
  /** It opens on the token that has the most to show. */
  const leastSure = untrack(() =>
    chances.reduce<number>((least, chance = 1, index) => (chance < (chances[least] ?? 1) ? index : least), 0),
  );
  let chosen = $state<number | undefined>(leastSure);
  let sought = $state(leastSure);
  let showsAll = $state(false);
  const cell = $derived(cells[chosen ?? -1]);

  function lookOf(index: number): Look {
    const { start = 0, end = 0 } = cells[index] ?? {};
    const chance = chances[index];
    const level = sureness(chance);
    return {
      pieces: [{ start, end, colour: COLOURS[level], isDoubtful: level === 'doubtful' }],
      note: chance !== undefined && (showsAll || level !== 'sure') ? percent(chance) : undefined,
    };
  }

  function nextUnsure(): void {
    chosen = sought = unsure.find((index) => index > (chosen ?? -1)) ?? unsure[0] ?? 0;
  }
</script>

<TokenText label={words.tokens} text={veiled.text} {cells} {lookOf} {sought} bind:chosen />
<p class="hint">{unsure.length ? words.unsure(unsure.length) : words.allSure} {words.tokenHint}</p>
<div class="cluster">
  {#if unsure.length > 1}
    <button class="button small" data-repeats onclick={nextUnsure}>{words.nextUnsure}</button>
  {/if}
  <label class="check"><input type="checkbox" bind:checked={showsAll} />{words.showAll}</label>
</div>
<div class="stack" role="status" data-testid="candidates">
  {#if cell && veiled.hides(cell)}
    <p class="hint">{tokenWords.secret}</p>
  {:else if cell}
    {#if cell.tokens.length > 1}<p class="hint">{tokenWords.split(cell.tokens.length)}</p>{/if}
    {#each cell.tokens as token, index (index)}<Candidates {token} />{/each}
  {/if}
</div>
