import { AsyncLocalStorage } from 'node:async_hooks';
import { expect, test } from 'vitest';
import { withAsyncContext } from '../../../src/node/async-context';
import { openTools } from '../../support/sandbox';

/** Each runs twice at once, in two stores. `see()` notes the store, and `tick()` lets the other run. */
const CASES = {
  'awaits of promises, values and thenables': `
    await tick(); see(); await null; see(); await { then: (go) => setTimeout(go) }; see()`,
  rejections: `
    try { await tick().then(() => { see(); throw 1 }) } catch { see() }
    try { try { await tick(); await Promise.reject(1) } finally { see() } } catch (error) { see() }`,
  'arrows, methods and nested awaits': `
    const arrow = async () => ({ a: await tick(), b: see() });
    class A { async b() { "use strict"; return [await await arrow(), see()] } }
    await new A().b(); see()`,
  'for await, with labels and early ends': `
    async function* inner() { try { yield await tick(); see(); yield 2 } finally { await tick(); see() } }
    async function* outer() { yield* inner(); see() }
    a: b: for await(const x of outer())for await(const y of[tick(),2]){see();continue a}see()
    if (see) for await (const x of inner()) break; else throw 1
    see()`,
  callbacks: `
    await new Promise((go) => setTimeout(() => queueMicrotask(() => go(see()))));
    await tick().finally(see).then(() => Promise.reject(1)).catch(see);
    await new Promise((go) => { const timer = setInterval(() => go(see(), clearInterval(timer)), 1) })`,
  streams: `
    const source = { left: 3, async pull(out) { see(); await tick(); this.left-- ? out.enqueue(1) : out.close() } };
    const through = new TransformStream({ transform(chunk, out) { see(); out.enqueue(chunk) } });
    for await (const chunk of new ReadableStream(source).pipeThrough(through)) see()`,
  'run, exit, enterWith and snapshots': `
    const inside = await store.run('inner', async () => { await tick(); see(); return AsyncLocalStorage.snapshot() });
    see(); inside(see); await store.exit(async () => { await tick(); see() });
    store.enterWith(store.getStore() + '!'); try { await tick() } finally { see() }`,
};

const program = (body) => `
  const store = new AsyncLocalStorage();
  const tick = () => new Promise((go) => setTimeout(go, 1));
  const seen = await Promise.all(['a', 'b'].map((name) => store.run(name, async () => {
    const own = [];
    const see = () => void own.push(store.getStore() ?? 'none');
    ${body}
    return own;
  })));
  const result = JSON.stringify([seen, store.getStore() ?? 'none']);`;

const AsyncFunction = (async () => {}).constructor;

test('a store follows async code as it does in Node', async () => {
  const tools = Object.values(CASES).map(
    (body, index) => `tool(async () => {${program(body)} return result }, { name: 'case${index}' })`,
  );
  const { call, failures } = await openTools({
    'tools.ts': `import { AsyncLocalStorage } from 'node:async_hooks';
      import { tool } from '@langchain/core/tools';
      export const tools = [${tools}];`,
  });
  expect(failures).toEqual([]);
  for (const [index, [name, body]] of Object.entries(CASES).entries()) {
    const inNode = await AsyncFunction(
      'AsyncLocalStorage',
      `${program(body)} return result`,
    )(AsyncLocalStorage);
    expect(await call(`case${index}`, { input: '' }), name).toEqual({ content: inNode });
  }
});

test('an error after an await keeps its line', async () => {
  const { call } = await openTools({
    'tools.ts': `import { tool } from '@langchain/core/tools';
      export const late = tool(async () => {
        for await (const each of [1]) await each;
        try { await null } finally { JSON.parse('{') }
      }, { name: 'late' });`,
  });
  expect((await call('late', { input: '' })).failure.location).toEqual({ file: 'tools.ts', line: 4 });
});

test('a strict bundle stays strict', () => {
  const run = new Function(
    'exports',
    withAsyncContext('"use strict"\nexports.self = (function () { return this })()'),
  );
  const exports = {};
  run(exports);
  expect(exports).toEqual({ self: undefined });
});
