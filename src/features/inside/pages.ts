// A long text is drawn a page at a time, so that its length costs nothing.
import type { Range } from './reads/marks';

const MAX_CELLS = 1000;
const MAX_CHARACTERS = 16_000;

/** Ranges of the cells' indexes. */
export function pagesOf(cells: Range[]): Range[] {
  const pages: Range[] = [];
  cells.forEach(({ end }, index) => {
    const last = pages.at(-1);
    const fits =
      last && index - last.start < MAX_CELLS && end - (cells[last.start]?.start ?? 0) <= MAX_CHARACTERS;
    if (fits) last.end++;
    else pages.push({ start: index, end: index + 1 });
  });
  return pages;
}

/** Cuts ranges that are longer than a page, never within a character. */
export function cutToPages(text: string, ranges: Range[]): Range[] {
  return ranges.flatMap(({ start, end }) => {
    const cut: Range[] = [];
    for (let from = start; from < end;) {
      let to = Math.min(end, from + MAX_CHARACTERS / 4);
      if (to < end && (text.codePointAt(to - 1) ?? 0) > 0xffff) to++;
      cut.push({ start: from, end: to });
      from = to;
    }
    return cut;
  });
}
