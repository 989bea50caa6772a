import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { PackageTypes } from '../../src/playground/editor/package-types';
import { COMPILER_OPTIONS, extraLibs } from '../../src/playground/editor/typings';
import { nodeSandbox } from '../support/node-sandbox';

const OPTIONS = {
  ...COMPILER_OPTIONS,
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Node10,
};

/** What the editor would mark in these files, with nothing to read but what it is given. */
async function errorsIn(sources, host = nodeSandbox()) {
  let libs = extraLibs();
  await new PackageTypes(host, (loaded) => (libs = loaded)).loadFor(Object.values(sources));
  const own = Object.entries(sources).map(([name, source]) => [`file:///${name}`, source]);
  const files = new Map([...libs.map(({ filePath, content }) => [filePath, content]), ...own]);
  const libFolder = dirname(ts.getDefaultLibFilePath(OPTIONS));
  const readFile = (name) => (name.startsWith(libFolder) ? ts.sys.readFile(name) : files.get(name));
  const program = ts.createProgram([...files.keys()], OPTIONS, {
    ...ts.createCompilerHost(OPTIONS),
    readFile,
    fileExists: (name) => files.has(name),
    directoryExists: undefined,
    realpath: undefined,
    getSourceFile: (name, options) => ts.createSourceFile(name, readFile(name) ?? '', options),
  });
  return own.flatMap(([name]) =>
    program
      .getSemanticDiagnostics(program.getSourceFile(name))
      .map(({ messageText }) => `${name.slice(8)}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`),
  );
}

const sourcesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name).replaceAll('\\', '/'))
    .filter((path) => pattern.test(path))
    .map((path) => [path, readFileSync(path, 'utf8')]);

const WRONG = {
  openai: 'import OpenAI from "openai"; new OpenAI().nope;',
  anthropic: 'import Anthropic from "@anthropic-ai/sdk"; new Anthropic().messages.nope;',
  genai: 'import { GoogleGenAI } from "@google/genai"; new GoogleGenAI({}).models.nope;',
  ai: 'import { generateText } from "ai"; (await generateText({ model: "m", prompt: "" })).nope;',
  provider: 'import { openai } from "@ai-sdk/openai"; openai("m").nope;',
  chat: 'import { ChatOpenAI } from "@langchain/openai"; (await new ChatOpenAI().invoke("")).nope;',
  claude: 'import { ChatAnthropic } from "@langchain/anthropic"; new ChatAnthropic().nope;',
  deep: 'import { createDeepAgent } from "deepagents"; createDeepAgent().nope;',
  resources:
    'import type { Response } from "openai/resources/responses/responses.js"; (0 as never as Response).nope;',
  sql: 'import initSqlJs from "sql.js"; (await initSqlJs()).nope;',
};

test('the editor finds no error in what is shipped, and finds a mistake with each SDK', async () => {
  const errors = await errorsIn(
    Object.fromEntries([
      ...sourcesIn('src/content', /(\/code\/.*|examples\/[^/]+\/tools)\.ts$/),
      ...sourcesIn('test/fixtures/sdks', /\.ts$/),
      ...Object.entries(WRONG).map(([name, source]) => [`${name}.ts`, source]),
    ]),
  );
  expect(errors.map((error) => error.replace(/: Property 'nope' does not exist.*/, ''))).toEqual(
    Object.keys(WRONG).map((name) => `${name}.ts`),
  );
});

test('a package whose types cannot be fetched goes unchecked', async () => {
  const offline = { fetchNpmPacks: () => Promise.reject(new Error('offline')) };
  expect(await errorsIn({ 'main.ts': WRONG.genai }, offline)).toEqual([]);
});
