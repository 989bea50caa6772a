import { describe, expect, test } from 'vitest';
import { withinLimit } from '../../../src/sandbox/shared/result-limit';
import { loadTools } from '../../../src/sandbox/typescript/load-tools';
import { scriptPackages } from '../../support/packages';
import { invoke } from '../../support/invoke';

// One line, so that the code under test starts at line 2.
const HEAD = [
  'import { tool, Tool, DynamicTool, DynamicStructuredTool, StructuredTool } from "@langchain/core/tools";',
  'import { z } from "zod";',
  'const make = (name: string, work: () => unknown = () => name, more = {}) => tool(work, { name, schema: z.object({}), ...more });\n',
].join(' ');

async function load(source, others = {}) {
  const files = Object.entries({ 'tools.ts': source, ...others }).map(([name, text]) => ({
    name,
    source: HEAD + text,
  }));
  const { tools, failures } = await loadTools(files, { packages: scriptPackages });
  const defined = [...tools.values()];
  return {
    failures,
    defined,
    places: defined.map(({ spec, location }) => `${spec.name} ${location.file}:${location.line}`),
    call: (args = {}) => invoke([...tools.keys()][0], args).then(withinLimit),
  };
}

const SCHEMA = 'z.object({ input: z.string() })';
const NAMED = 'name: "up", description: "Up."';

test.each([
  ['DynamicTool', `new DynamicTool({ ${NAMED}, func: async (text) => text.toUpperCase() })`],
  [
    'DynamicStructuredTool',
    `new DynamicStructuredTool({ ${NAMED}, schema: ${SCHEMA}, func: async ({ input }) => input.toUpperCase() })`,
  ],
  [
    'a StructuredTool subclass',
    `class Up extends StructuredTool { name = "up"; description = "Up."; schema = ${SCHEMA}; protected async _call({ input }: { input: string }) { return input.toUpperCase() } }\nconst up = new Up()`,
  ],
  [
    'a Tool subclass',
    'class Up extends Tool { name = "up"; description = "Up."; constructor(private end = "") { super() } async _call(text: string) { return text.toUpperCase() + this.end } }\nexport default new Up()',
  ],
  [
    'asTool',
    `import { RunnableLambda } from "@langchain/core/runnables";\nconst up = RunnableLambda.from(({ input }) => input.toUpperCase()).asTool({ ${NAMED}, schema: ${SCHEMA} })`,
  ],
  [
    'asTool with a string',
    `import { RunnableLambda } from "@langchain/core/runnables";\nconst up = RunnableLambda.from((text) => text.toUpperCase()).asTool({ ${NAMED}, schema: z.string() })`,
  ],
  [
    'the main package and a default import',
    `import * as lc from "langchain"; import zod from "zod";\nlc.tool(({ input }) => input.toUpperCase(), { ${NAMED}, schema: zod.object({ input: zod.string() }) })`,
  ],
])('%s makes a tool', async (_, source) => {
  const { failures, defined, call } = await load(source);
  expect(failures).toEqual([]);
  expect(defined).toMatchObject([
    {
      spec: {
        name: 'up',
        description: 'Up.',
        parameters: { type: 'object', properties: { input: { type: 'string' } } },
      },
    },
  ]);
  expect(await call({ input: 'hi' })).toEqual({ content: 'HI' });
});

describe('discovery', () => {
  test.each([
    [
      'const a = make("a")\nexport const b = make("b")\nmake("c")',
      ['a tools.ts:2', 'b tools.ts:3', 'c tools.ts:4'],
    ],
    ['const a = make("a")\nconst b = make("b")\nexport const tools = [b]', ['b tools.ts:3']],
    ['const a = make("a")\nexport const tools = []', []],
    ['const a = make("a")\nconst same = a\nconst list = [a]', ['a tools.ts:2']],
    ['let nothing\nconst list = [make("a")]', ['a tools.ts:3']],
    ['const [a, { b }] = [make("a"), { b: make("b") }]', ['a tools.ts:2', 'b tools.ts:2']],
    ['function unused() { return make("a") }\n{ const b = make("b") }', []],
    [
      'interface A {\n  a: 1\n}\nenum B {\n  b\n}\nconst a = await Promise.resolve(make("a"))',
      ['a tools.ts:8'],
    ],
    [
      'import { StructuredToolInterface } from "@langchain/core/tools"\nconst list: StructuredToolInterface[] = [make("a")]\nexport { list as tools }',
      ['a tools.ts:3'],
    ],
  ])('%j', async (source, places) => {
    expect(await load(source)).toMatchObject({ places, failures: [] });
  });

  test.each(['./more', './more.js', './more.ts'])(
    'a tool imported from %s is listed once, where it is defined',
    async (path) => {
      const loaded = await load(`import { a } from "${path}"\nexport const tools = [a]`, {
        'more.ts': '\n\nexport const a = make("a")',
      });
      expect(loaded).toMatchObject({ places: ['a more.ts:4'], failures: [] });
    },
  );
});

describe('failures are placed at their line', () => {
  test.each([
    ['\nconst = 1', { code: 'syntax' }],
    ['let a\nlet a', { code: 'syntax' }],
    [
      '\nimport net from "node:net"',
      {
        code: 'unknown-import',
        subject: 'node:net',
        detail: expect.stringContaining('@langchain/core, '),
      },
    ],
    ['\nimport "zod/v9"', { code: 'unknown-import', detail: expect.stringMatching(/^(zod[/\w]*(, |$))+$/) }],
    ['\nimport { nope } from "zod"\nnope()', { code: 'unknown-export', subject: 'nope' }],
    ['type A = 1\nmissing()', { code: 'exception', subject: 'ReferenceError' }],
    ['\nexport const tools = [() => 1]', { code: 'not-a-tool' }],
    ['\nmake(undefined)', { code: 'wrong-field', subject: 'name' }],
    ['\nmake("a", () => 1, { schema: z.object({ when: z.date() }) })', { code: 'exception' }],
  ])('%j', async (source, failure) => {
    expect((await load(source)).failures).toMatchObject([
      { ...failure, location: { file: 'tools.ts', line: 3 } },
    ]);
  });

  test('in an imported file, once', async () => {
    const { failures } = await load('import "./我的 (1)"', { '我的 (1).ts': '\n\nnull.a' });
    expect(failures).toMatchObject([{ subject: 'TypeError', location: { file: '我的 (1).ts', line: 4 } }]);
  });

  test('in a cycle of imports', async () => {
    const { failures } = await load('import "./more"', { 'more.ts': 'import "./tools"' });
    expect(failures).toEqual([
      { code: 'import-cycle', subject: './tools', location: { file: 'more.ts', line: 2 } },
    ]);
  });

  test('in a call', async () => {
    const { call } = await load(
      'class Jam extends Error {}\r\nmake("a", async () => {\r\n  await 0\r\n  throw new Jam("stuck")\r\n})',
    );
    expect(await call()).toEqual({
      failure: {
        code: 'exception',
        subject: 'Jam',
        detail: 'stuck',
        location: { file: 'tools.ts', line: 5 },
      },
    });
  });
});

test.each([
  ['() => {}', { content: '' }],
  ['() => null', { content: 'null' }],
  ['() => { throw "plain" }', { failure: { code: 'exception', detail: 'plain' } }],
  ['() => "a".repeat(4_000_001)', { failure: { code: 'result-too-large', amount: 4_000_000 } }],
  [
    '() => ["a", JSON.parse("[".repeat(300) + "]".repeat(300))], { responseFormat: "content_and_artifact" }',
    { content: 'a', artifact: '['.repeat(300) + ']'.repeat(300) },
  ],
  ['() => ["a", 1n], { responseFormat: "content_and_artifact" }', { content: 'a', artifact: 1 }],
])('%s gives %j', async (work, outcome) => {
  expect(await (await load(`make("a", ${work})`)).call()).toEqual(outcome);
});

test.each([
  ['a thrown string', 'const a = 1\n\nthrow "no"', 4],
  ['a rejection after a wait', 'make("a")\n;[1].map(String)\nawait Promise.reject("no")\nmake("b")', 4],
])('%s is placed at its top-level statement', async (_, source, line) => {
  const { failures } = await load(source);
  expect(failures).toMatchObject([{ detail: 'no', location: { file: 'tools.ts', line } }]);
});
