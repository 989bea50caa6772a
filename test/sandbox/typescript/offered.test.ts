// Which code answers a call to a tool that a TypeScript file's request offers.
import { describe, expect, test } from 'vitest';
import { argumentsFor } from '../../../src/sandbox/typescript/plain-functions';
import { openTools } from '../../support/sandbox';

describe('a function beside a schema is called as its signature shows', () => {
  const args = { city: 'Oslo', day_count: 2 };
  const taken = (text, names = Object.keys(args)) => argumentsFor((0, eval)(text), names)?.(args);

  test.each([
    '({ city, day_count }) => 0',
    '(async function ({ city }, options = {}) {})',
    '(args) => args.city',
    '(args) => args["city"]',
    '(args) => { const { city } = args; }',
    '({ run(args) { return args.city; } }).run',
  ])('%s takes one object', (text) => expect(taken(text)).toEqual([args]));

  test.each([
    ['(city, day_count) => 0', ['Oslo', 2]],
    ['(dayCount, city) => city.length', [2, 'Oslo']],
    ['(city, unit = "C", day_count = 1) => 0', ['Oslo', undefined, 2]],
  ])('%s takes them in its own order', (text, values) => expect(taken(text)).toEqual(values));

  test.each([
    '(a, b) => 0',
    '(city) => 0',
    '(city, day_count, key) => 0',
    '(args) => String(args)',
    '(text) => JSON.parse(text).city',
    '({ town }) => 0',
    '({ city }, client) => 0',
    '(...all) => 0',
    '(function* (city, day_count) {})',
    '((city, day_count) => 0).bind(null)',
  ])('%s is not run', (text) => expect(taken(text)).toBeUndefined());

  test('a parameter that could be the argument or its holder is not run', () => {
    expect(taken('(city) => city.city', ['city'])).toBeUndefined();
    expect(taken('(city) => city.trim()', ['city'])).toEqual(['Oslo']);
  });
});

test('raw schemas are listed with their lines, and with the functions that are certain', async () => {
  const { tools, failures, call } = await openTools({
    'helpers.ts': 'export const lookUp = async (word: string) => ({ word });',
    'main.ts': `import OpenAI from "openai";
import { lookUp } from "./helpers";
const parameters = { type: "object", properties: { word: { type: "string" } } };
export const tools = [
  { type: "function", name: "look_up", parameters },
  { type: "function", name: "shout", parameters },
  { type: "function", name: "twice", parameters },
  { type: "function", name: "inline", parameters },
  { type: "web_search" },
];
function twice(word) {}
const handlers = { shout: ({ word }) => word.toUpperCase(), twice: (word) => 0 };
await new OpenAI().responses.create({ model: "m", input: "Hi", tools });`,
  });
  expect(failures).toEqual([]);
  expect(
    tools.map(({ spec, location, origin }) => [spec.name, location.line, origin.code?.location]),
  ).toEqual([
    ['look_up', 5, { file: 'helpers.ts', line: 1 }],
    ['shout', 6, { file: 'main.ts', line: 12 }],
    ['twice', 7, undefined],
    ['inline', 8, undefined],
  ]);
  expect(tools.map((tool) => Boolean(tool.call))).toEqual([true, true, false, false]);
  expect(await call('look_up', { word: 'a' })).toEqual({ content: '{"word":"a"}' });
  expect(await call('shout', { word: 'a' })).toEqual({ content: 'A' });
});

test('the AI SDK’s tools run as it would run them, unless they ask for approval', async () => {
  const { tools, call } = await openTools({
    'main.ts': `import { openai } from "@ai-sdk/openai";
import { generateText, tool } from "ai";
import { z } from "zod";
const inputSchema = z.object({ km: z.number(), rate: z.number().default(6) });
async function main() {
  await generateText({ model: openai("m"), prompt: "Hi", tools: {
    fuel: tool({ inputSchema, execute: async ({ km, rate }) => ({ litres: (km * rate) / 100 }) }),
    drive: tool({ inputSchema, async *execute({ km }) { yield "off"; yield \`\${km} km\`; } }),
    pay: tool({ inputSchema, needsApproval: true, execute: () => "paid" }),
    confirm: tool({ inputSchema }),
  } });
}
main();`,
  });
  expect(
    tools.map(({ spec, location, origin, call }) => [spec.name, location.line, origin.withheld, !!call]),
  ).toEqual([
    ['fuel', 7, undefined, true],
    ['drive', 8, undefined, true],
    ['pay', 9, 'guarded', false],
    ['confirm', 10, undefined, false],
  ]);
  expect(await call('fuel', { km: 200 })).toEqual({ content: '{"litres":12}' });
  expect(await call('drive', { km: 5 })).toEqual({ content: '5 km' });
  expect(await call('fuel', { km: 'far' })).toMatchObject({
    failure: { code: 'schema-mismatch', detail: expect.stringMatching(/^km: /) },
  });
});

test('the tool runners of Anthropic and OpenAI, and a LangChain tool inside a function', async () => {
  const schema = 'z.object({ n: z.number() })';
  const { call } = await openTools({
    'a.ts': `import Anthropic from "@anthropic-ai/sdk";
import { betaZodTool } from "@anthropic-ai/sdk/helpers/beta/zod";
import { z } from "zod";
const half = betaZodTool({ name: "half", description: "Halves.", inputSchema: ${schema}, run: ({ n }) => String(n / 2) });
await new Anthropic().beta.messages.toolRunner({ model: "m", max_tokens: 9, messages: [{ role: "user", content: "Hi" }], tools: [half] });`,
    'b.ts': `import OpenAI from "openai";
const square = ({ n }) => n * n;
const tools = [{ type: "function", function: { function: square, parse: JSON.parse, parameters: { type: "object" } } }];
await new OpenAI().chat.completions.runTools({ model: "m", messages: [{ role: "user", content: "Hi" }], tools }).done();`,
    'c.ts': `import { ChatOpenAI } from "@langchain/openai";
import { tool } from "langchain";
import { z } from "zod";
await new ChatOpenAI({ model: "m" }).bindTools([tool(({ n }) => -n, { name: "negate", schema: ${schema} })]).invoke("Hi");`,
  });
  expect(await Promise.all(['half', 'square', 'negate'].map((name) => call(name, { n: 4 })))).toEqual(
    ['2', '16', '-4'].map((content) => ({ content })),
  );
});

test('structured output by a forced call is marked as no tool', async () => {
  const { tools } = await openTools({
    'main.ts': `import { ChatOpenAI } from "@langchain/openai";
import { z } from "zod";
await new ChatOpenAI({ model: "m" }).withStructuredOutput(z.object({ joke: z.string() }), { method: "functionCalling" }).invoke("Hi");`,
  });
  expect(tools).toMatchObject([{ origin: { form: 'answer' } }]);
});
