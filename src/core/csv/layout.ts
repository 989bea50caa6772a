// Which rows are the table, and which are the titles and totals around it.
import { readDate } from './dates';
import { isPresent, readNumber } from './numbers';
import { filledCount } from './split-rows';
import { DATE_ORDERS, DECIMAL_MARKS, type Row } from './table';

export const MAX_HEADER_ROW = 20;

const TOTAL = /^(grand total|totals?|sum|summe|gesamt|合\s*计|总\s*计|合計|總計)\s*[:：]?$/i;
const SUBTOTAL = /^(sub-?total|小\s*[计計])\s*[:：]?$/i;
const YEAR = /^(19|20)\d\d$/;

const isValue = (cell: string): boolean =>
  /^\d+$/.test(cell) ||
  DECIMAL_MARKS.some((mark) => readNumber(cell, mark)) ||
  DATE_ORDERS.some((order) => readDate(cell, order));

const isLabels = (row: Row | undefined): boolean => !row?.cells.some(isValue);

export function findHeader(rows: Row[]): Row | undefined {
  const top = rows.slice(0, MAX_HEADER_ROW);
  const width = Math.max(...top.map(filledCount));
  const isTitle = (row: Row, index: number): boolean => {
    const filled = filledCount(row);
    const [first = ''] = row.cells;
    const next = rows[index + 1];
    if (!next) return false;
    if (/^# |^\/\//.test(first) || (filled <= 2 && /[:：]$/.test(first))) return true;
    // An export from pandas leaves its first name blank.
    if (filled === width || (!first && filled === width - 1 && !isLabels(next))) return false;
    if (filled === 1 || row.cells.length < next.cells.length - 1) return true;
    const isAboveHeader = top.some(
      (later, at) =>
        at > index &&
        filledCount(later) > filled &&
        isLabels(later) &&
        !isLabels(rows[at + 1]) &&
        top.slice(index + 1, at).every((between) => filledCount(between) <= 2),
    );
    return isAboveHeader || (filled * 2 <= width && next.line > row.line + 1);
  };
  return top.find((row, index) => !isTitle(row, index)) ?? rows[0];
}

/** A value above another is likelier data than a column's name, though it may be either. */
export const looksLikeData = (header: Row, next: Row | undefined): boolean =>
  header.cells.some((cell, index) => isValue(cell) && !YEAR.test(cell) && isValue(next?.cells[index] ?? ''));

/** The cells of the first row that are words, above a column of nothing but values. */
function wordsAboveValues([first, ...rest]: Row[]): string[] {
  if (!first || !isLabels(first)) return [];
  const isOfValues = (index: number): boolean => {
    const below = rest
      .slice(0, MAX_HEADER_ROW)
      .map(({ cells }) => cells[index] ?? '')
      .filter(isPresent);
    return below.length > 1 && below.every(isValue);
  };
  return first.cells.filter((cell, index) => isPresent(cell) && isOfValues(index));
}

/** As in `,kg,$`, below the names. */
export function findUnits(body: Row[]): Row[] {
  const [first] = body;
  const units = wordsAboveValues(body).length;
  return first && units && units === first.cells.filter(isPresent).length ? [first] : [];
}

/** A second row of words may hold the real names, below a row that groups them. */
export const findSecondHeader = (body: Row[]): Row | undefined =>
  wordsAboveValues(body).length ? body[0] : undefined;

/** The line that Markdown and database shells draw below the names. */
export const isRule = (row: Row): boolean =>
  filledCount(row) > 1 && row.cells.every((cell) => /^(-{3,}|:-+:?|-+:|)$/.test(cell));

/** They stand among the rows that they add up. */
export const findSubtotals = (body: Row[]): Row[] =>
  body.slice(1).filter((row) => SUBTOTAL.test(row.cells.find(Boolean) ?? '') && !isLabels(row));

/** A total, which every sum would count twice, and remarks that stand apart below the table. */
export function findFooter(body: Row[], width: number): Row[] {
  const isRemark = (row: Row): boolean => width > 1 && filledCount(row) === 1 && isLabels(row);
  const lastFull = body.findLastIndex((row) => !isRemark(row));
  const last = body[lastFull];
  if (!last) return [];
  if (lastFull > 0 && TOTAL.test(last.cells.find(Boolean) ?? '')) return body.slice(lastFull);
  const firstApart = body.findIndex(
    (row, index) =>
      index > lastFull &&
      (row.cells.length < last.cells.length || row.line > lineAfter(body[index - 1] ?? last)),
  );
  return firstApart < 0 ? [] : body.slice(firstApart);
}

const lineAfter = ({ line, cells }: Row): number => line + cells.join('').split('\n').length;
