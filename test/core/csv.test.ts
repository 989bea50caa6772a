import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { cleanCsv, readTable } from '../../src/core/csv/read-table';

const CLEAN = `id,名称,sold,price,note
007,"Tea, green",2025-01-15,1234.5,"two
lines"
012,茶壶,2025-02-03,-19.99,"say ""hi"""
`;

function clean(text, choices?) {
  const { table, problem } = readTable(text, choices);
  expect([problem, table?.questions]).toEqual([undefined, []]);
  return cleanCsv(table);
}

const notesOf = (text) => readTable(text).table.notes;
const columnOf = (cells, choices?) =>
  readTable(Papa.unparse([['x', 'y'], ...cells.map((cell) => ['a', cell])], { delimiter: ';' }), choices)
    .table;

describe('a file as it is saved or typed gives the clean one', () => {
  const GERMAN = `id;名称;sold;price;note\n007;Tea, green;15.01.2025;1.234,5;"two\nlines"\n012;茶壶;03.02.2025;-19,99;"say ""hi"""\n`;
  const padded = (line) => `,${line},,`;
  const [head, ...body] = CLEAN.trimEnd().split(/\n(?=0)/);

  test.each(
    Object.entries({
      clean: CLEAN,
      'BOM and CRLF': `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`,
      'CR, with no last one': CLEAN.trimEnd().replaceAll('\n', '\r'),
      'semicolons and decimal commas': GERMAN,
      tabs: CLEAN.replace(/,(?! )/g, '\t'),
      'sep=': `sep=;\r\n${GERMAN}`,
      'a bare title': `Sales, 2025\n\n${GERMAN}`,
      'padded titles': `Sales,,,,\nExported:,2025-03-01,,,\n,,,,\n${CLEAN}`,
      'empty rows and columns': [',,,,,,,', padded(head), padded(body[0]), '', '  ', padded(body[1])].join(
        '\n',
      ),
      'spaces after commas': CLEAN.replace(/,(?! )/g, ', '),
      'units, a total and a remark': [head, ',,,$,', ...body, '合计,,,1214.51,', '', 'Invented'].join('\n'),
      subtotals: [head, body[0], '小计,,,1234.5,', body[1], 'Subtotal,,,-19.99,'].join('\n'),
      'two exports joined': [head, body[0], head, body[1]].join('\n'),
      'guarded zeros': CLEAN.replace('007', '"=""007"""').replace('012', "'012"),
      accounting: CLEAN.replace('1234.5', '"$1,234.5"').replace('-19.99', '($19.99)'),
      'Chinese dates': CLEAN.replace('2025-01-15', '2025/1/15').replace('2025-02-03', '2025年2月3日'),
      'American dates': CLEAN.replace('2025-01-15', '1/15/2025').replace('2025-02-03', '2/3/25'),
    }),
  )('%s', (_, text) => expect(clean(text)).toBe(CLEAN));

  test('a clean file has the kinds that one expects, and only its id to remark on', () => {
    const { columns, notes } = readTable(CLEAN).table;
    expect(columns.map(({ kind }) => kind)).toEqual(['text', 'text', 'date', 'number', 'text']);
    expect(notes).toEqual([{ code: 'identifier', column: 'id', line: 2, text: '007' }]);
  });

  test('all that is left out or rewritten is noted, with its line', () => {
    expect(notesOf('Sales;\n\nitem;sum\n"a\nb";n/a\nc;1.200,5\nTotal;1200,5')).toMatchObject([
      { code: 'title', line: 1, text: 'Sales' },
      { code: 'aside', line: 7 },
      { code: 'rewritten', line: 6, column: 'sum', text: '1.200,5', result: '1200.5' },
      { code: 'missing', line: 4, text: 'n/a' },
    ]);
    expect(clean('item,sum\na,1\nb,2\nTotal,3', { keepAsides: true })).toContain('Total,3');
  });
});

test.each([
  ['price\n1,5\n2,25', 'price\n1.5\n2.25\n'],
  ['name\nAda; Ben\nChen\nDara', 'name\nAda; Ben\nChen\nDara\n'],
  ['name,tags\nAda,a;b\nBen,c;d', 'name,tags\nAda,a;b\nBen,c;d\n'],
  [',value\n0,a\n1,b', 'column_1,value\n0,a\n1,b\n'],
  ['a,A,,a_2,"b\nc"\n1,2,3,4,5', 'a,A_3,column_3,a_2,b c\n1,2,3,4,5\n'],
  ['city,2024,2025\nOslo,1,2', 'city,2024,2025\nOslo,1,2\n'],
  ['name,note\nAda,x\nBen,', 'name,note\nAda,x\nBen,\n'],
  ['name,,\nAda,x,y\nBen,z,w', 'name,column_2,column_3\nAda,x,y\nBen,z,w\n', { headerLine: 1 }],
  ['名称，价格\n龙井，12\n普洱，8', '名称,价格\n龙井,12\n普洱,8\n'],
  ['评语\n很好，再来\n一般，太贵', '评语\n很好，再来\n一般，太贵\n'],
  ['| a | b |\n|---|--:|\n| x | 1 |\n| y | 2 |', 'a,b\nx,1\ny,2\n'],
  ['a,b\nx,1\n/,/', 'a,b\nx,1\n/,\n'],
  ['a,b\n', 'a,b\n'],
  ['a,b\n1.234,"1,234"', 'a,b\n1.234,1234\n'],
])('%j is read as it is meant', (text, expected, choices?) => expect(clean(text, choices)).toBe(expected));

test.each([
  ['number', ['1 234,5', '1\u00a0000', "2'000", '１２', '−3', '4-', ',5'], '1234.5 1000 2000 12 -3 -4 0.5'],
  ['number', ['12,34,567.5', '1.5E+3', '2.5e-9'], '1234567.5 1500 2.5e-9'],
  ['number', ['7%', '12,5 %'], '0.07 0.125'],
  ['number', ['¥-5', '-¥6'], '-5 -6'],
  ['date', ['5-Jan-25', 'March 7, 2025', '2025/1/5 1:05 PM'], '2025-01-05 2025-03-07 2025-01-05 13:05'],
  ['text', ['110101199003077777', '1'], '110101199003077777 1'],
  ['text', ['+8613800000000', '+4712345678'], '+8613800000000 +4712345678'],
  ['text', ['$1', '€2'], '$1 €2'],
  ['text', ['12E3', '45E6'], '12E3 45E6'],
  ['text', ['2025-02-30', '2025-02-28'], '2025-02-30 2025-02-28'],
])('a %s column of %j', (kind, cells, values) => {
  const column = columnOf(cells).columns[1];
  expect([column.kind, column.values.join(' ')]).toEqual([kind, values]);
});

test.each([
  [['1', 'about 2', '3'], { code: 'mixed', line: 3, text: 'about 2' }],
  [['1.10101E+17'], { code: 'rounded' }],
])('%j draws a warning', (cells, note) => expect(columnOf(cells).notes[0]).toMatchObject(note));

test('short rows and day numbers draw warnings', () => {
  expect(notesOf('a,b,Date\nx,y\nx,y,45672')).toMatchObject([
    { code: 'short-row', line: 2 },
    { code: 'day-number', line: 3 },
  ]);
});

test.each([
  ['a;b\nx;1.500', 'decimal', ['a,b\nx,1.500\n', 'a,b\nx,1500\n']],
  ['a,b\nx,01/02/2025', 'dateOrder', ['a,b\nx,2025-02-01\n', 'a,b\nx,2025-01-02\n']],
  ['x,1\ny,2', 'headerLine', ['x,1\ny,2\n', 'column_1,column_2\nx,1\ny,2\n']],
  ['A,B\nc,d\nx,1\ny,2', 'headerLine', ['A,B\nc,d\nx,1\ny,2\n', 'c,d\nx,1\ny,2\n']],
])('%j is asked about, and each answer is followed', (text, choice, results) => {
  const [question] = readTable(text).table.questions;
  expect(question.choice).toBe(choice);
  expect(question.options.map(({ value }) => clean(text, { [choice]: value }))).toEqual(results);
});

test('another column may settle the doubt', () => {
  expect(clean('a;b\n1.500;2,5')).toBe('a,b\n1500,2.5\n');
  expect(clean('a,b\n01/02/2025,01/13/2025')).toBe('a,b\n2025-01-02,2025-01-13\n');
});

test.each([
  ['\n,,\n', { code: 'empty' }],
  ['a,b\n"x\ny",1\n"z,2\nw,3', { code: 'open-quote', line: 4, text: '"z,2' }],
  ['a,b\nx,1\nTea, green,2\ny,3', { code: 'long-row', line: 3 }],
  ['a,b\nTea, green,2\nx,1\ny,3', { code: 'long-row', line: 2 }],
])('%j is refused with its line', (text, problem) => expect(readTable(text).problem).toMatchObject(problem));

test('text survives any separator, and no input throws', () => {
  const options = { seed: 1, numRuns: 300 };
  const cell = fc.string({ unit: fc.constantFrom(...'ab,;"\t\n| 茶') }).map((inner) => `x${inner}y`);
  const rows = fc.array(fc.tuple(cell, cell, cell), { minLength: 1 }).map((all) => [['p', 'q', 'r'], ...all]);
  fc.assert(
    fc.property(rows, fc.constantFrom(',', ';', '\t'), (all, delimiter) => {
      expect(Papa.parse(clean(Papa.unparse(all, { delimiter })).trimEnd(), { delimiter: ',' }).data).toEqual(
        all,
      );
    }),
    options,
  );
  const noise = fc.string({ unit: fc.constantFrom(...'a01,;."\n-/%', 'sep='), maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(noise, (text) => {
      const { table, problem } = readTable(text);
      expect(problem ?? cleanCsv(table)).toBeTruthy();
    }),
    options,
  );
});
