// What needs no installed LangChain. test/interop runs the programs.
import { readFileSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fileOf, findItem, LIBRARY } from '../../../src/content/library';
import { keyVariablesOf } from '../../../src/playground/connection/key-variables';
import { literal, longText } from '../../../src/features/export/literal';
import { buildProgram, formsOf, languagesOf } from '../../../src/features/export/program';
import { spokenByChatOpenAi } from '../../../src/features/export/program/plan';
import { python } from '../../../src/features/export/program/python';
import { PYPI_VERSIONS } from '../../../src/features/export/program/python/pypi-versions';
import { typescript } from '../../../src/features/export/program/typescript';
import { NPM_VERSIONS } from '../../../src/features/export/program/typescript/npm-versions';
import { parseJson } from '../../../src/kernel/json';
import { settingsSchema } from '../../../src/kernel/settings';
import { fs as fsInPage } from '../../../src/sandbox/typescript/folder/fs';
import { toolPackages } from '../../../src/sandbox/typescript/tool-packages';
import { loadTools } from '../../../src/sandbox/typescript/load-tools';
import { fakeTool } from '../../support/agent';
import { awkwardText, SEEDED } from './texts';

const asFiles = (sources) => Object.entries(sources).map(([name, source]) => ({ name, source }));
const toolAt = (name, file, line, endLine = line) =>
  fakeTool(name, {}, () => '', { location: { file, line }, endLine });

function build(sources, language, { form = 'loop', settings = {}, ...fields } = {}) {
  const endpoint = { baseUrl: 'http://127.0.0.1:1/v1', model: 'm' };
  const input = {
    files: asFiles(sources),
    tools: [],
    path: [],
    endpoint,
    access: keyVariablesOf({ url: endpoint.baseUrl, hasKey: true, headerNames: [] }),
    settings: settingsSchema.parse(settings),
    question: 'Go',
    body: { model: 'm' },
    ...fields,
  };
  const program = buildProgram(input, language, form);
  return { ...program, sources: Object.fromEntries(program.files.map(({ name, source }) => [name, source])) };
}

test.each([
  ['anthropic', 'http://127.0.0.1:1/v1', 'Anthropic Messages'],
  ['gemini', 'http://127.0.0.1:1/v1/openai', 'Gemini'],
  ['later', 'http://127.0.0.1:1/v1', 'later'],
])('a connection in %s is exported as Chat Completions, and a note says so', (api, baseUrl, subject) => {
  const given = { baseUrl: 'http://127.0.0.1:1/v1', model: 'm', api, extraBody: { top_k: 1 } };
  const spoken = spokenByChatOpenAi(given);
  expect(spoken.endpoint).toEqual({ baseUrl, model: 'm' });
  expect(build({}, 'python', spoken).notes).toEqual([{ code: 'other-api', subject }]);
});

test('imports in TypeScript’s strings and comments are left as they are', () => {
  const texts = `// It's from "./b"\nconst a = ['import "./b"', "from 'dotenv'", \`\nimport "./b";\`];\n`;
  const { sources } = build({ 'a.ts': `${texts}import "./b";`, 'b.js': '' }, 'typescript');
  expect(sources['a.ts']).toContain(`${texts}import "./b.js";`);
  expect(sources['package.json']).not.toContain('dotenv');
});

test('values come back from their TypeScript literals', () => {
  const evaluate = (code) => new Function(`return ${code}`)();
  const value = fc.dictionary(
    fc.oneof(awkwardText, fc.constant('__proto__')),
    fc.oneof(awkwardText, fc.jsonValue()),
  );
  fc.assert(
    fc.property(value, awkwardText, (object, text) => {
      expect(JSON.stringify(evaluate(literal(object, 'typescript')))).toBe(JSON.stringify(object));
      expect(evaluate(longText(text, 'typescript'))).toBe(text);
    }),
    SEEDED,
  );
});

test.each(['python', 'typescript'])('a %s literal keeps each number’s digits', (language) => {
  const text = '[110101199003074518, 2.0, 1e3, -0.50]';
  expect(literal(parseJson(text).value, language)).toBe(text);
});

describe('guards', () => {
  test.each([
    ['', 'x = 1'],
    ['#!/usr/bin/env python\r\n# coding: utf-8\r\n\r\n', 'import a'],
    ['r"""Says\nimport a\n"""  # why\nfrom __future__ import (\n  annotations)\n', '"a".join([])'],
  ])('come first in a Python script, after %j', (head, rest) => {
    const script = `${rest}\nChatOpenAI()\nopen(name)`;
    const { sources, data } = build({ 'a.py': head + script }, 'python', {
      form: 'script',
      settings: { askBefore: ['late'] },
    });
    expect(sources['a.py']).toBe(`${head}import folder_only\nimport ask_first\n${script}`);
    expect(sources['ask_first.py']).toContain('ASK_FIRST = ["late"]');
    expect(data).toEqual([{ path: 'folder/', content: '' }]);
  });

  test('are not replaced by files of the same names', () => {
    const { sources } = build({ 'folder_only.py': 'import shutil' }, 'python');
    expect([sources['folder_only_2.py'], sources['folder_only.py']]).toEqual([
      'import shutil',
      expect.stringContaining('addaudithook'),
    ]);
  });

  test('TypeScript’s has every file function that the page has', () => {
    const { sources } = build(
      { 'a.ts': 'import * as fs from "fs"; await import("node:fs/promises");' },
      'typescript',
    );
    expect(sources['a.ts']).toBe(
      'import * as fs from "./folder_only.ts"; await import("./folder_only_promises.ts");',
    );
    const exported = (name) => /export default \{([^}]+)/.exec(sources[name])[1].match(/\w+/g);
    expect(exported('folder_only.ts')).toEqual(Object.keys(fsInPage));
    expect(exported('folder_only_promises.ts')).toEqual(Object.keys(fsInPage.promises));
  });
});

test('exports ask for the versions that the page runs', () => {
  const npm = JSON.parse(readFileSync('package.json', 'utf8')).devDependencies;
  const wheels = ['requirements', 'on-demand'].flatMap((list) => [
    ...readFileSync(`src/node/python/${list}.txt`, 'utf8').matchAll(/^(\S+)==(\S+)/gm),
  ]);
  const pypi = Object.fromEntries(wheels.map(([, name, version]) => [name, version]));
  const unlike = (exported, inPage) =>
    Object.keys(exported).filter((name) => exported[name] !== inPage[name]);
  // The page strips types itself.
  expect(unlike(NPM_VERSIONS, npm)).toEqual(['tsx']);
  expect(Object.fromEntries(PYPI_VERSIONS)).toMatchObject(pypi);
});

describe('a TypeScript program imports the very tools that the page found', () => {
  const HEAD = `import { tool, DynamicTool } from "@langchain/core/tools";
const make = (name: string) => new DynamicTool({ name, description: "", func: async () => name });\n`;

  /** Imports the program as far as its list of tools. */
  async function namesAtHome(files) {
    await mkdir('test-results', { recursive: true });
    const folder = await mkdtemp(resolve('test-results/export-'));
    onTestFinished(() => rm(folder, { recursive: true, force: true }));
    const [main, ...others] = files;
    const head = main.source.replace(/.*@langchain\/openai.*/, '').split('\nfunction env')[0];
    for (const { name, source } of [{ ...main, source: `${head}\nexport { tools };` }, ...others])
      await writeFile(join(folder, name), source);
    return (await import(join(folder, main.name))).tools.map(({ name }) => name);
  }

  test.each([
    ['not exported', { 'a.ts': 'const a = make("a");\nlet b: DynamicTool = tool(() => "", { name: "b" });' }],
    ['on one line', { 'a.ts': 'const a = make("a"), none = null; make("b"); make("c");' }],
    [
      'exported under other names',
      { 'a.ts': 'const a = make("a");\nconst b = make("b");\nexport { a as b, b as c };' },
    ],
    [
      'the default',
      { 'a.ts': 'const a = make("a");\nexport default a;', 'b.ts': 'export default make("b");' },
    ],
    [
      'in a list that is not exported',
      { 'a.ts': 'const tools = ["b", "a"].map(make);\ntools.push(make("c"));' },
    ],
    [
      'a list of some',
      { 'a.ts': 'const a = make("a");\nconst b = make("b");\nexport const tools = [b, make("c")];' },
    ],
    [
      'passed on',
      { 'a.ts': 'export { list as tools } from "./b";', 'b.js': 'export const list = [make("b")];' },
    ],
    [
      'named like the program’s own',
      { 'a.ts': 'const model = make("a");\nconst Map = make("b");', 'A.TS': 'const model = make("c");' },
    ],
    [
      'in odd files',
      {
        '../a?.ts': 'import { b } from "./天 气.js";\nconst a = make("a" + b.name);',
        '天 气.ts': 'export const b = make("b");',
        'main.ts': 'make("c");',
      },
    ],
  ])('%s', async (_, bodies) => {
    const sources = Object.fromEntries(
      Object.entries(bodies).map(([name, body]) => [
        name,
        HEAD.replace(': string', name.endsWith('.js') ? '' : '$&') + body,
      ]),
    );
    const loaded = await loadTools(asFiles(sources), { packages: toolPackages });
    expect(loaded.failures).toEqual([]);
    const tools = [...loaded.tools.values()].map((tool) => ({ ...tool, call: () => {} }));
    const { files, notes } = build(sources, 'typescript', { tools });
    expect(notes.filter(({ code }) => code !== 'renamed')).toEqual([]);
    expect(await namesAtHome(files)).toEqual(tools.map(({ spec }) => spec.name));
  });
});

describe('Python files', () => {
  test('a name that cannot be imported, or hides a module, is changed wherever it is imported', () => {
    const user =
      'import os, json\nimport json as j  # json\nif True:\n    from json import (a,\n  b)\ntext = "json"';
    const names = ['json.py', '2 天气.py', 'class.py', 'Main.py', 'langchain.py', 'my_json.py'];
    const { sources, notes } = build(
      { ...Object.fromEntries(names.map((name) => [name, ''])), 'a.py': user },
      'python',
    );
    expect(Object.keys(sources)).toEqual([
      ...[
        'main_2.py',
        'my_json.py',
        'my_2_天气.py',
        'my_class.py',
        'Main.py',
        'my_langchain.py',
        'my_json_2.py',
        'a.py',
      ],
      'requirements.txt',
    ]);
    expect(sources['a.py']).toBe(
      'import os, my_json as json\nimport my_json as j  # json\nif True:\n    from my_json import (a,\n  b)\ntext = "json"',
    );
    expect(notes).toMatchObject([
      { code: 'renamed', subject: expect.stringContaining('json.py → my_json.py') },
    ]);
  });

  test('tools are imported by their variables, and looked up only where that is not plain', () => {
    const source = '@tool("a")\ndef first(): ...\nrange = Tool(name="b")\nmany = make()';
    const tools = [
      toolAt('a', 't.py', 1, 2),
      toolAt('b', 't.py', 3),
      toolAt('c', 't.py', 4),
      toolAt('d', 't.py', 4),
    ];
    const { sources } = build({ 't.py': source }, 'python', { tools, settings: { disabledTools: ['d'] } });
    expect(sources['main.py']).toContain('from t import first, range as range_2\nimport t\n');
    expect(sources['main.py']).toContain('tools = [first, range_2, find_tool(t, "c")]');
  });

  test.each(['\n', '\r\n'])('strings and comments are not read as code (%j)', (lineEnd) => {
    const quoted = `import random
from random import total
from langchain.agents import AgentExecutor
import requests
await ChatOpenAI()`;
    const lines = (...all) => all.join('\n').replaceAll('\n', lineEnd);
    const texts = lines(
      `A = """\\"""\n${quoted}"""`,
      `B = r'''\n${quoted}\n'''`,
      'C = "a \\\nimport random"',
      `D = "#", '"""'  # it's """`,
    );
    const files = { 'random.py': '', 't.py': lines(texts, 'import random', 'from random import total') };
    const { sources, notes } = build(files, 'python');
    expect(sources['t.py']).toBe(lines(texts, 'import my_random as random', 'from my_random import total'));
    expect(sources['requirements.txt']).not.toMatch(/requests|classic/);
    expect(notes.map(({ code }) => code)).toEqual(['renamed']);
    expect(formsOf(asFiles(files), 'python')).toEqual(['loop', 'agent']);
  });

  test('a whole script is offered as it is, with its packages, its variables and today’s imports', () => {
    const files = {
      'tools.py': '',
      'run.py': `from dotenv import load_dotenv
from langchain.agents import (AgentExecutor,  # old
    create_agent)
from langchain_deepseek import ChatDeepSeek
llm = ChatDeepSeek(api_key=os.getenv("MY_KEY"))
reply = await llm.ainvoke("Hi")`,
    };
    expect(formsOf(asFiles(files), 'python')).toEqual(['script', 'loop', 'agent']);
    const { sources, commands, notes } = build(files, 'python', { form: 'script' });
    expect(sources['run.py']).toContain(
      'from langchain.agents import create_agent\nfrom langchain_classic.agents import AgentExecutor\n',
    );
    expect(sources['requirements.txt'].match(/^[\w-]+/gm)).toEqual([
      'langchain',
      'langchain-classic',
      'langchain-core',
      'langchain-deepseek',
      'pydantic',
      'python-dotenv',
    ]);
    expect(commands.bash).toMatch(/export MY_KEY="..."\npython run.py$/);
    expect(notes.map(({ code }) => code)).toEqual(['own-script', 'top-level-await']);
  });
});

test('whatever is not carried over is said', () => {
  const files = {
    'run.py':
      '@tool\ndef a(): ...\nllm = ChatOpenAI()\nif __name__ == "__main__":\n    @tool\n    def late(): ...',
    'b.ts': '',
  };
  expect(languagesOf(asFiles(files))).toEqual(['typescript', 'python']);
  const { notes, commands, sources } = build(files, 'python', {
    endpoint: { baseUrl: '', model: '', extraBody: { tools: [], top_k: 1 } },
    tools: [
      toolAt('a', 'run.py', 1, 2),
      toolAt('late', 'run.py', 5, 6),
      toolAt('b', 'b.ts', 1),
      { ...toolAt('c', 'c.json', 1), call: undefined },
    ],
    settings: { strategy: 'react', strict: true, askBefore: ['a', 'gone'] },
    path: [
      { kind: 'human' },
      { kind: 'ai', calls: [], echo: { fields: { reasoning_content: 'Hmm' } } },
      { kind: 'human' },
    ],
  });
  expect(notes.map(({ code, subject }) => [code, subject].join(' ').trim())).toEqual([
    ...['no-endpoint', 'agent-type', 'one-question', 'reasoning', 'extra-body tools'],
    ...[
      'schema-only c',
      'out-of-reach late, b',
      'imports-script run.py',
      'approval a, gone',
      'no-approval gone',
      'strict-schemas',
    ],
  ]);
  expect(sources['main.py']).toContain('tools = [a, late_tool, b_tool, c_tool]');
  expect(commands.powershell.match(/(?<=\$env:)\w+/g)).toEqual(['LLM_BASE_URL', 'LLM_MODEL', 'LLM_API_KEY']);
});

describe.each(['typescript', 'python'])('library tools in %s', (language) => {
  const sourcesOf = (...ids) =>
    Object.fromEntries(ids.map((id) => Object.values(fileOf(findItem(id), language, 'en'))));
  const codesOf = ({ notes }) => notes.map(({ code }) => code);

  test('every package that the library imports is pinned, and what only the page has is not installed', () => {
    const { sources, notes } = build(sourcesOf(...LIBRARY.map(({ id }) => id)), language);
    const list = sources['package.json'] ?? sources['requirements.txt'];
    const expected =
      language === 'python' ? ['requests=='] : ['"decimal.js"', '"minisearch"', '"papaparse"', '"sql.js"'];
    for (const name of expected) expect(list).toContain(name);
    expect(list).not.toMatch(/toolglass|latest|^[\w-]+$/m);
    const standIn = notes.find(({ code }) => code === 'page-module').subject;
    expect(sources[standIn]).toContain('no sandbox');
    expect(codesOf(build(sourcesOf('calculator'), language))).toEqual([]);
  });

  test('the secrets that the code names are to be set, once each', () => {
    const sources = {
      ...sourcesOf('web-search'),
      'more.ts': 'const { other } = process.env;',
      'more.py': 'env["other"]',
    };
    const granted = { secretNames: ['TAVILY_API_KEY', 'other', 'UNUSED'], origins: ['http://127.0.0.1:1'] };
    const program = build(sources, language, { granted });
    expect(program.commands.bash.match(/(?<=^export )\w+/gm)).toEqual([
      'LLM_API_KEY',
      'TAVILY_API_KEY',
      'other',
    ]);
    expect(codesOf(program)).toEqual(['network']);
  });

  test('the folder lies apart from the program, which runs in it', () => {
    const folder = [{ path: 'README.md', content: 'Mine' }];
    const { data, commands } = build({}, language, { folder });
    expect(data).toEqual([
      { path: 'folder/', content: '' },
      { path: 'folder/README.md', content: 'Mine' },
    ]);
    for (const text of Object.values(commands)) expect(text).toMatch(/\ncd folder\n.* \.\.\/main\.\w+$/);
  });
});

test('a TypeScript program lists each SDK that its files import or name a model of', () => {
  const source = `import OpenAI from "openai";
import { betaZodTool } from "@anthropic-ai/sdk/helpers/beta/zod";
import { generateText } from "ai";
import { initChatModel } from "langchain";
await initChatModel("deepseek:deepseek-chat");`;
  const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const { dependencies } = JSON.parse(typescript.dependencies([{ name: 'main.ts', source }]).source);
  for (const name of ['openai', '@anthropic-ai/sdk', 'ai', '@langchain/deepseek'])
    expect([name, dependencies[name]]).toEqual([name, devDependencies[name]]);
  expect(dependencies).not.toHaveProperty(['@google/genai']);
});

test('a TypeScript program takes the agents from before 1.0 from where they are now', () => {
  const { sources } = build({ 'a.ts': 'import { AgentExecutor } from "langchain/agents";' }, 'typescript');
  expect(sources['a.ts']).toBe('import { AgentExecutor } from "@langchain/classic/agents";');
  expect(sources['package.json']).toMatch(/"@langchain\/classic": "\d/);
});

describe('a Python program with other SDKs', () => {
  const listFor = (source) =>
    python
      .dependencies([{ name: 'a.py', source }])
      .source.trim()
      .split('\n');
  const LANGCHAIN = 'langchain langchain-core';

  test.each([
    ['import os, openai as ai, numpy.linalg', 'numpy openai'],
    ['from google import (\n  genai)\nfrom google.genai import types', 'google-genai'],
    ['from agents import Agent; import yaml\ntry: import rich\nexcept: pass', 'openai-agents pyyaml rich'],
    ['def late():\n    from anthropic.types import *', 'anthropic'],
    ['import ollama  # import openai\ntext = "import rich"', 'ollama'],
    ['import jwt, markdown_it, opentelemetry.trace', 'markdown-it-py opentelemetry-api pyjwt'],
    ['from smolagents import OpenAIServerModel', 'openai smolagents'],
    ['import pydantic_ai\nAgent("anthropic:claude")  # "google:gemini"', 'anthropic openai pydantic-ai-slim'],
    ['from mcp.server.mcpserver import MCPServer', 'mcp'],
    ['from langchain_community.utilities import SQLDatabase', `${LANGCHAIN} langchain-community`],
    ['create_agent("google_genai:gemini")', `${LANGCHAIN} langchain-google-genai langchain-openai`],
    ['from langchain_core.vectorstores import InMemoryVectorStore', `${LANGCHAIN} numpy`],
  ])('%j needs %s, in the page’s versions', (source, names) => {
    const pinned = [...names.split(' '), 'pydantic']
      .sort()
      .map((name) => `${name}==${PYPI_VERSIONS.get(name)}`);
    expect(listFor(source).filter((line) => line !== 'tiktoken')).toEqual(pinned);
  });

  test.each([
    'from mcp.server.fastmcp import FastMCP',
    'from mcp.server import Server\n@server.list_tools()',
    'from mcp import ClientSession\nfrom langchain_mcp_adapters.tools import load_mcp_tools',
  ])('%j needs version 1 of mcp', (source) => expect(listFor(source)).toContain('mcp<2'));

  test('a module that the page does not have is named, and no package is guessed for it', () => {
    const source =
      'from __future__ import annotations\nimport sklearn, json, b\nfrom . import c\nfrom PIL import Image';
    const { sources, notes } = build({ 'a.py': source, 'b.py': '' }, 'python');
    expect(notes).toEqual([{ code: 'unlisted-imports', subject: 'sklearn' }]);
    expect(sources['requirements.txt']).toMatch(/^pillow$/m);
    expect(sources['requirements.txt']).not.toContain('sklearn');
  });

  test('a file with an SDK’s name neither hides it nor has it installed', () => {
    const { sources } = build({ 'agents.py': '', 'a.py': 'from agents import mine' }, 'python');
    expect(sources['a.py']).toBe('from my_agents import mine');
    expect(sources['requirements.txt']).not.toContain('openai-agents');
  });

  test.each([
    ['client = AsyncOpenAI()', true],
    ['ZhipuAiClient(api_key=key)', true],
    ['anthropic.Anthropic().messages', true],
    ['from ollama import chat\nchat("m")', true],
    ['from pydantic_ai import Agent\nAgent[str]("m")', true],
    ['create_react_agent("openai:m", tools)', true],
    ['from openai import pydantic_function_tool\nchat(Agent())', false],
    ['from agents import function_tool\nhttpx.Client()', false],
  ])('%j is a whole script: %s', (source, isScript) => expect(python.isScript(source)).toBe(isScript));

  test('langchain.mcp gets today’s FastMCP, and its tools ask first', () => {
    const files = { 'a.py': 'from langchain.mcp import MCPAdapter\ncreate_agent()' };
    const { sources } = build(files, 'python', { form: 'script' });
    expect(sources['requirements.txt']).toMatch(/^fastmcp==\d/m);
    expect(sources['ask_first.py']).toMatch(/TRUSTED_MCP_TOOLS = \[\][^]*"langchain\.mcp"/);
  });

  test('it is said which tools will not ask first', () => {
    const tools = [toolAt('ours', 'a.py', 1), { ...toolAt('pay', 'a.py', 2), origin: { form: 'schema' } }];
    const settings = { askBefore: ['ours', 'pay'] };
    const { notes } = build({ 'a.py': 'OpenAI()' }, 'python', { form: 'script', tools, settings });
    expect(notes).toContainEqual({ code: 'no-approval', subject: 'pay' });
  });
});
