import { findFooter, isRule, MAX_HEADER_ROW } from '../../csv/layout';
import { sighting } from '../../csv/read-table';
import { splitRows } from '../../csv/split-rows';
import { SEPARATORS, type Row } from '../../csv/table';
import { unguarded } from '../../csv/write-sheet';
import { fieldNamed, type Field } from './field-names';
import type { Problem, Records } from './problem';

const names = ({ cells }: Row, field: Field): boolean => cells.some((cell) => fieldNamed(cell) === field);

/** Cases are full of commas and quotes, so the separator is the one that makes a header of some row. */
function findTable(text: string): { header: Row; body: Row[]; problem?: Problem } | undefined {
  for (const separator of [...SEPARATORS, '，']) {
    const { rows, problem } = splitRows(text, separator);
    const header = rows.slice(0, MAX_HEADER_ROW).find((row) => names(row, 'question') && names(row, 'calls'));
    if (header) return { header, body: rows.slice(rows.indexOf(header) + 1), problem };
  }
  return undefined;
}

export function csvRecords(text: string): Records {
  const table = findTable(text);
  if (!table) {
    const { rows } = splitRows(text);
    const halfHeader = rows.slice(0, MAX_HEADER_ROW).find((row) => names(row, 'question'));
    const row = halfHeader ?? rows[0];
    const code = halfHeader ? 'no-expected' : 'no-header';
    return { records: [], problems: [row ? { code, ...sighting(row) } : { code: 'empty' }] };
  }
  // An open quote swallows the rows after it.
  if (table.problem) return { records: [], problems: [table.problem] };

  const columns = table.header.cells;
  const body = table.body
    .filter((row, index) => index > 0 || !isRule(row))
    .filter(({ cells }) => columns.some((name, index) => name !== (cells[index] ?? '')))
    // A question that expects no tool is often typed without its last comma.
    .map(({ line, cells }) => ({ line, cells: [...cells, ...columns.slice(cells.length).fill('')] }));
  const remarks = new Set(findFooter(body, columns.length));

  const read: Records = { records: [], problems: [] };
  for (const row of body) {
    const { line, cells } = row;
    if (remarks.has(row) || (/^# /.test(cells[0] ?? '') && !cells.slice(1).some(Boolean)))
      read.problems.push({ code: 'remark', ...sighting(row) });
    else if (cells.slice(columns.length).some(Boolean))
      read.problems.push({ code: 'long-row', ...sighting(row) });
    else read.records.push({ line, fields: columns.map((name, at) => [name, unguarded(cells[at] ?? '')]) });
  }
  return read;
}
