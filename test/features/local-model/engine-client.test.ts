// The page's side and the worker's, joined by real ports.
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { EngineClient } from '../../../src/features/local-model/engine-client';
import { LocalModelError } from '../../../src/features/local-model/errors';
import { taskServer } from '../../../src/features/local-model/worker/serve';
import { parseJson } from '../../../src/kernel/json';

const { signal } = new AbortController();
const never = () => new Promise(() => {});

function connect(load) {
  const { port1, port2: frame } = new MessageChannel();
  const serve = taskServer(load);
  frame.onmessage = ({ data, ports }) => (data ? serve(data, ports[0]) : frame.postMessage(null));
  const [life, close] = [new AbortController(), vi.fn()];
  onTestFinished(() => life.abort());
  return { client: new EngineClient({ port: port1, close }, life), frame, life, close };
}

async function loaded(engine) {
  const connection = connect(async () => engine);
  await connection.client.load(new Blob());
  return connection;
}

afterEach(() => vi.useRealTimers());

test('chunks come before the result, and a body keeps its numbers’ digits', async () => {
  const { client } = await loaded({
    async complete(body, onChunk) {
      for (const n of [1, 2]) onChunk({ n });
      return JSON.stringify(body);
    },
  });
  const [text, chunks] = ['{"id":123456789012345678901}', []];
  expect(await client.complete(parseJson(text).value, (chunk) => chunks.push(chunk), signal)).toBe(text);
  expect(chunks).toEqual([{ n: 1 }, { n: 2 }]);
});

test('tasks take turns, a stopped one gives up its turn, and the prompt waits for none', async () => {
  const begun = [];
  const { client } = await loaded({
    prompt: async () => 'A prompt',
    chances(prompt, _texts, stop) {
      begun.push(prompt);
      return prompt === 'last' ? [1] : new Promise((_, reject) => (stop.onabort = reject));
    },
  });
  const stop = new AbortController();
  const first = client.chances('first', [], stop.signal);
  const last = client.chances('last', [], signal);
  expect(await client.prompt({}, signal)).toBe('A prompt');
  expect(begun).toEqual(['first']);
  stop.abort();
  await expect(first).rejects.toThrow('aborted');
  expect(await last).toEqual([1]);
  expect(begun).toEqual(['first', 'last']);
});

test.each([
  [new RangeError('Array buffer allocation failed'), 'out-of-memory'],
  [new Error("Can't create a session. failed to allocate a buffer of size 9"), 'out-of-memory'],
  [new Error('The file is cut short'), 'load-failed'],
  [new LocalModelError('not-gguf'), 'not-gguf'],
])('loading that fails with %s is %s', async (error, code) => {
  await expect(connect(() => Promise.reject(error)).client.load(new Blob())).rejects.toMatchObject({ code });
});

test('a refused request leaves the engine, and a lack of memory ends it', async () => {
  const errors = [
    new Error('No tools'),
    new LocalModelError('context-full'),
    new LocalModelError('crashed', 'std::bad_alloc'),
  ];
  const { client, close } = await loaded({ tokens: () => Promise.reject(errors.shift()) });
  await expect(client.tokens('', signal)).rejects.toThrow('No tools');
  await expect(client.tokens('', signal)).rejects.toMatchObject({ code: 'context-full' });
  expect(close).not.toHaveBeenCalled();
  await expect(client.tokens('', signal)).rejects.toMatchObject({ code: 'out-of-memory' });
  expect(close).toHaveBeenCalledOnce();
  await expect(client.prompt({}, signal)).rejects.toMatchObject({ code: 'out-of-memory' });
});

test('a worker that does not start is told from a crash', async () => {
  const { client, frame } = connect(never);
  frame.postMessage('worker.js could not be loaded');
  await expect(client.load(new Blob())).rejects.toMatchObject({ code: 'engine-unavailable' });
});

test('a frame that stops answering has crashed, and a busy one has not', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const { client, frame, life } = await loaded({ chances: never, prompt: async () => '' });
  const task = client.chances('', [], signal);
  for (let round = 0; round < 30; round++) {
    vi.advanceTimersByTime(2000);
    await client.prompt({}, signal);
  }
  expect(life.signal.aborted).toBe(false);
  frame.onmessage = null;
  vi.advanceTimersByTime(30_000);
  await expect(task).rejects.toMatchObject({ code: 'crashed' });
});
