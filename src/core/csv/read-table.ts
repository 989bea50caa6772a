// Reads CSV as spreadsheets save it and people type it, so that tools need read only the clean kind.
import Papa from 'papaparse';
import {
  findFooter,
  findHeader,
  findSecondHeader,
  findSubtotals,
  findUnits,
  isRule,
  looksLikeData,
  MAX_HEADER_ROW,
} from './layout';
import { readColumns, type WrittenColumn } from './read-columns';
import { filledCount, splitRows } from './split-rows';
import type { Choices, Note, Problem, Question, Reading, Row, Sighting, Table } from './table';

export const sighting = ({ line, cells }: Row): Sighting => ({
  line,
  text: cells.filter(Boolean).join(' · '),
});

const noting = (code: Note['code'], rows: Row[]): Note[] => rows.map((row) => ({ code, ...sighting(row) }));

/** Each gets a name of its own, whatever the case, as SQL needs. Those with no name and no cells are left out. */
function namedColumns(header: Row | undefined, body: Row[]): { columns: WrittenColumn[]; notes: Note[] } {
  const length = body.reduce((most, { cells }) => Math.max(most, cells.length), header?.cells.length ?? 0);
  const written = Array.from({ length }, (_, index) => ({
    name: header?.cells[index]?.replace(/\s+/g, ' ') ?? '',
    cells: body.map(({ cells }) => cells[index] ?? ''),
  })).filter(({ name, cells }) => name || cells.some(Boolean));

  const inFile = new Set(written.map(({ name }) => name.toLowerCase()));
  const given = new Set<string>();
  const notes: Note[] = [];
  const columns = written.map(({ name: text, cells }, index) => {
    const stem = text || `column_${index + 1}`;
    const isTaken = (name: string): boolean =>
      given.has(name.toLowerCase()) || (name !== text && inFile.has(name.toLowerCase()));
    let name = stem;
    for (let count = 2; isTaken(name); count++) name = `${stem}_${count}`;
    given.add(name.toLowerCase());
    if (header && name !== text) notes.push({ code: 'renamed', line: header.line, text, result: name });
    return { name, cells };
  });
  return { columns, notes };
}

function doubts(header: Row, body: Row[]): Question[] {
  const other = findSecondHeader(body);
  if (!other && !looksLikeData(header, body[0])) return [];
  const options = [header, other].map((row) => ({
    value: row?.line ?? 0,
    result: row ? sighting(row).text : '',
  }));
  return [{ choice: 'headerLine', ...sighting(header), options }];
}

function tableOf(rows: Row[], header: Row | undefined, separator: string, choices: Choices): Table | Problem {
  const start = header ? rows.indexOf(header) : -1;
  const isRepeat = ({ cells }: Row): boolean =>
    cells.length > 1 && cells.every((cell, index) => cell === (header?.cells[index] ?? ''));
  const below = rows.slice(start + 1);
  const data = below.filter((row) => !isRepeat(row));
  const asides = new Set(
    header
      ? [
          ...data.slice(0, 1).filter(isRule),
          ...findUnits(data),
          ...findSubtotals(data),
          ...findFooter(data, filledCount(header)),
        ]
      : [],
  );
  const body = choices.keepAsides ? data : data.filter((row) => !asides.has(row));

  // Spreadsheets write rows of one length, so a longer one has a separator in a cell that is not quoted.
  const long = header && body.find(({ cells }) => cells.slice(header.cells.length).some(Boolean));
  if (long) return { code: 'long-row', ...sighting(long) };
  const short = header && body.find(({ cells }) => header.cells.slice(cells.length).some(Boolean));

  const named = namedColumns(header, body);
  const lines = body.map(({ line }) => line);
  // Where a comma is the decimal mark, spreadsheets separate with something else.
  const table = readColumns(named.columns, lines, choices, separator === ',' ? '.' : undefined);
  const notes = [
    ...noting('title', rows.slice(0, Math.max(start, 0))),
    ...noting('repeated-header', below.filter(isRepeat).slice(0, 1)),
    ...noting('short-row', short ? [short] : []),
    ...(choices.keepAsides ? [] : noting('aside', [...asides])),
    ...named.notes,
    ...table.notes,
  ];
  const isHeaderSettled = !header || choices.headerLine !== undefined || choices.keepAsides;
  return {
    ...table,
    notes,
    questions: [...(isHeaderSettled ? [] : doubts(header, body)), ...table.questions],
  };
}

export function readTable(text: string, choices: Choices = {}): Reading {
  const { separator, rows, problem } = splitRows(text, choices.separator);
  const { headerLine } = choices;
  const header = headerLine === undefined ? findHeader(rows) : rows.find(({ line }) => line === headerLine);
  const found = { separator, headerLine: header?.line ?? 0, firstRows: rows.slice(0, MAX_HEADER_ROW) };

  if (problem) return { ...found, problem };
  if (!rows.length) return { ...found, problem: { code: 'empty', line: 1, text: '' } };
  const table = tableOf(rows, header, separator, choices);
  return 'code' in table ? { ...found, problem: table } : { ...found, table };
}

export const rowsOf = ({ columns }: Table, limit = Infinity): string[][] =>
  (columns[0]?.values ?? []).slice(0, limit).map((_, row) => columns.map(({ values }) => values[row] ?? ''));

/** Commas, one row of names, plain numbers and ISO dates. */
export const cleanCsv = (table: Table): string =>
  `${Papa.unparse([table.columns.map(({ name }) => name), ...rowsOf(table)], { newline: '\n' })}\n`;
