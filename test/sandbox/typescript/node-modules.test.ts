import { expect, test } from 'vitest';
import { readFixture } from '../../support/fixtures';
import { openTools } from '../../support/sandbox';

/** Once the lines are used up, nothing more is typed. */
async function typing(source, [...lines]) {
  const { workspace, stops } = await openTools({ 'main.ts': source });
  let printed = '';
  const failure = await workspace.script('main.ts')({
    signal: new AbortController().signal,
    onOutput: ({ text }) => (printed += text),
    onToolUse() {},
    async answer(_, { withdrawn }) {
      if (!lines.length) await new Promise((resolve) => withdrawn.addEventListener('abort', resolve));
      return { kind: 'line', text: lines.shift() ?? '' };
    },
  });
  return { stops, printed, failure };
}

test('a terminal chat stops at its prompt when loaded, and runs with Node’s modules', async () => {
  expect(await typing(readFixture('sdks/node-chat.ts'), ['Ada', 'hi', 'exit'])).toMatchObject({
    stops: [{ waitsFor: 'line', location: { line: 9 } }],
    printed: "Name? Hello Ada, 5% 'quoted'\nHI\n",
    failure: { subject: 'AssertionError', location: { line: 18 } },
  });
});

test('readline’s callbacks get each line, and closing it ends the wait for another', async () => {
  const source = `import readline from "readline";
const terminal = readline.createInterface({ input: process.stdin, prompt: "$ " });
terminal.on("close", () => console.log("bye"));
terminal.question("? ", (first) => {
  console.log(first);
  terminal.prompt();
  terminal.on("line", (line) => setTimeout(() => (console.log(line), terminal.close()), 5));
});`;
  expect(await typing(source, ['a', 'b'])).toMatchObject({ printed: '? a\n$ b\nbye\n', failure: undefined });
});

test('a script can split, embed and search text', async () => {
  const source = `import { RecursiveCharacterTextSplitter } from "@langchain/textsplitters";
import { MemoryVectorStore } from "@langchain/classic/vectorstores/memory";
const embedQuery = async (text) => [+text.includes("tea"), +text.includes("coffee")];
const embeddings = { embedQuery, embedDocuments: (texts) => Promise.all(texts.map(embedQuery)) };
const splitter = new RecursiveCharacterTextSplitter({ chunkSize: 14, chunkOverlap: 0 });
const store = await MemoryVectorStore.fromDocuments(await splitter.createDocuments(["green tea\\n\\nblack coffee"]), embeddings);
console.log((await store.similaritySearch("coffee", 1))[0].pageContent);`;
  expect((await typing(source, [])).printed).toBe('black coffee\n');
});
