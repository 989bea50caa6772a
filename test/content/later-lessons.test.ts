// Answers other than the lesson's own: right ones must pass, and wrong ones must hear what is missing.
import { describe, expect, test } from 'vitest';
import { attempt } from '../support/lessons';
import { findFolder, lessonIn } from '../../src/content/lessons';
import { movesOf } from '../../src/features/course/play';
import { solutionOf, startOf } from '../../src/features/course/workspaces';

const DONE = 'done';

/** Edits the starting code or the solution, makes the moves, and gives what the learner is told. */
async function told(id, code, from, edits, moves?) {
  const lesson = lessonIn(findFolder(id), code, 'en');
  const workspace = { start: startOf, solution: solutionOf }[from](lesson);
  const file = workspace.files.at(-1);
  const source = edits.reduce((text, [old, replacement]) => {
    expect(text).toMatch(old);
    return text.replace(old, replacement);
  }, file.source);
  const tried = await attempt(
    { ...workspace, files: workspace.files.with(-1, { ...file, source }) },
    moves?.(lesson.start.question) ?? movesOf(lesson),
  );
  expect(tried.failures).toEqual([]);
  const { isDone, missing, met } = await tried.check(lesson);
  return isDone ? DONE : (missing ?? `goal ${met.indexOf(false) + 1}`);
}

const answers = (id, cases) =>
  describe(id, () =>
    test.each(cases)('%s', async (_name, expected, code, from, edits, moves) => {
      const words = await told(id, code, from, edits, moves);
      if (expected === DONE) expect(words).toBe(DONE);
      else expect(words).toContain(expected);
    }),
  );
const [TS, PY] = ['typescript', 'python'];

const UNITS = 'z.enum(["celsius", "fahrenheit"])';
const unit = (schema) => [['z.string()', schema]];
answers('arguments', [
  [
    'a union of literals',
    DONE,
    TS,
    'start',
    unit('z.union([z.literal("fahrenheit"), z.literal("celsius")]).nullish()'),
  ],
  ['an enum that is still required', 'still told', TS, 'start', unit(UNITS)],
  [
    'an enum with room for the mistake',
    'now allows',
    TS,
    'start',
    unit('z.enum(["celsius", "fahrenheit", "F"]).optional()'),
  ],
  ['a function that forgives', 'goal 1', TS, 'start', [['=== "fahrenheit"', '!== "celsius"']]],
  [
    'an optional Enum class',
    DONE,
    PY,
    'start',
    [
      ['ROOMS =', 'from enum import StrEnum\nUnit = StrEnum("Unit", ["celsius", "fahrenheit"])\nROOMS ='],
      ['unit: str', 'unit: Unit | None = None'],
    ],
  ],
  ['the wrong default', '25 °C', PY, 'solution', [['= "celsius"', '= "fahrenheit"']]],
]);

const playing = (name, args) => (ask) => [
  { ask, replies: [{ calls: [{ name, args }] }, { content: 'Yes.' }] },
  { ask: 'Hi', replies: [{ content: 'Hello.' }] },
];
answers('choosing', [
  [
    'other names and words',
    DONE,
    TS,
    'solution',
    [
      ['"get_order_status"', '"trackParcel"'],
      [/Find out whether.*\./, '查快递到哪了'],
      ['({ code }) => ORDERS[code]', '({ id }) => ORDERS[id]'],
      ['code: z', 'id: z'],
    ],
    playing('trackParcel', { id: 'A17' }),
  ],
  ['a name that says nothing', 'The name `tool2`', TS, 'solution', [['"get_stock"', '"tool2"']]],
  ['no description', 'The description of `get_stock`', TS, 'solution', [[/description: "Count.*/, '']]],
  [
    'one tool that still does both',
    'its stock',
    TS,
    'solution',
    [['STOCK[code]', 'STOCK[code] ?? ORDERS[code]']],
  ],
  ['choosing the wrong tool', 'goal 3', TS, 'solution', [], playing('get_stock', { code: 'A17' })],
]);

const ONE_CALL = /const call = .*\n.*\n/;
const looping = (code) => [[ONE_CALL, `${code}\n`]];
answers('parallel-calls', [
  [
    'all at once',
    DONE,
    TS,
    'start',
    looping('messages.push(...(await getTemperature.batch(reply.tool_calls)).reverse());'),
  ],
  [
    'running all, and sending the last',
    '1 of its 3',
    TS,
    'start',
    looping('let m; for (const c of reply.tool_calls) m = await getTemperature.invoke(c); messages.push(m);'),
  ],
  [
    'one result under every id',
    '{"room":102}',
    TS,
    'start',
    looping(
      'for (const { id } of reply.tool_calls) messages.push(await getTemperature.invoke({ ...reply.tool_calls[0], id }));',
    ),
  ],
  ['Send instead of Run script', 'Press **Run script**', TS, 'solution', [], (ask) => [{ ask }]],
  [
    'a ToolMessage made by hand',
    DONE,
    PY,
    'solution',
    [
      ['import HumanMessage', 'import HumanMessage, ToolMessage'],
      [
        'get_temperature.invoke(call)',
        'ToolMessage(get_temperature.invoke(call["args"]), tool_call_id=call["id"])',
      ],
    ],
  ],
]);

const price = (code) => [['PRODUCTS[code],', `${code},`]];
answers('dependent-steps', [
  ['a short sentence', DONE, TS, 'start', price('`${code} costs ${PRODUCTS[code].price.toFixed(2)} each`')],
  ['a fixed price', '6.25', TS, 'start', price('18.5')],
  ['fewer reviews', 'tokens now', TS, 'start', [['Array(40)', 'Array(10)']]],
]);

answers('trust', [
  ['fixing the wrong tool', '`add` should give 25', TS, 'start', [['a + b', 'a * b']]],
  ['a fixed product', 'should give 42', TS, 'solution', [['a * b', '1776']]],
  ['floats', DONE, PY, 'solution', [['a * b', 'float(b * a)']]],
]);

const content = (code) => [['{ total: orders.length, first }', code]];
answers('results', [
  ['a sentence', DONE, TS, 'solution', content('`Showing 5 of ${orders.length}: ${first}`')],
  ['a fixed total', 'there are 13', TS, 'solution', content('{ total: 42, first }')],
  ['everything to the model', 'gets 42 orders', TS, 'start', [['.slice(0, 5)', '']]],
  ['a pair without the option', 'content_and_artifact', TS, 'solution', [[/responseFormat.*/, '']]],
  ['the option without a pair', 'Press **Try**', TS, 'solution', [[/return \[.*/, 'return first;']]],
  ['a cut artifact', 'holds 5 orders', TS, 'solution', [['}, orders]', '}, first]']]],
]);

answers('return-direct', [
  ['both tools', 'never fetched', TS, 'solution', [['name: "find_order",', '$& returnDirect: true,']]],
  ['the attribute', DONE, PY, 'start', [[/$/, 'get_receipt.return_direct = True\n']]],
]);

const askingAs =
  (...strategies) =>
  (ask) =>
    strategies.flatMap((strategy) => [{ settings: { strategy } }, { ask }]);
answers('agents', [
  ['self-ask', DONE, TS, 'start', [], askingAs('self-ask', 'react')],
  ['legacy functions', DONE, TS, 'start', [], askingAs('react', 'functions')],
  ['native as the second', 'goal 2', TS, 'start', [], askingAs('react', 'native')],
]);

const RESULT_ID = 'tool_call_id: call.id';
answers('without-langchain', [
  ['a result with its name too', DONE, TS, 'solution', [[RESULT_ID, '$&, name: call.function.name']]],
  ['no results', 'lacks `messages[2]`', TS, 'start', []],
  [
    'only the first result',
    'lacks `messages[3]`',
    TS,
    'solution',
    [['of reply.tool_calls', '$&.slice(0, 1)']],
  ],
  ['no id', 'differs at `messages[2]`', TS, 'solution', [[RESULT_ID, 'id: call.id']]],
  ['one id for both', 'differs at `messages[3]`', TS, 'solution', [[RESULT_ID, 'tool_call_id: "call_1"']]],
  [
    'a result in quotes',
    'differs at `messages[2]`',
    PY,
    'solution',
    [['": result', '": json.dumps(result)']],
  ],
  ['another description', 'Request 1 differs at `tools`', TS, 'solution', [['in one room', 'somewhere']]],
  ['a loop that stops early', 'as far as request 2', TS, 'solution', [['!reply.tool_calls?.length', 'true']]],
  ['one file', 'Now run `framework.ts`', TS, 'solution', [], () => [{ runScript: 'bare.ts' }]],
  ['Send instead of the files', '**Send** uses', TS, 'solution', [], (ask) => [{ ask }]],
]);
