import { expect, onTestFinished, test, vi } from 'vitest';
import { loadFiles } from '../../../src/adapters/tools/load-files';
import { Sandbox } from '../../../src/adapters/tools/sandbox';

// A worker in which each file defines the tool that its source names, and the source "hang" never loads.
const received = vi.hoisted(() => []);
vi.mock('../../../src/adapters/tools/sandbox-frame', () => ({
  async openSandboxFrame() {
    const { port1, port2 } = new MessageChannel();
    port2.onmessage = ({ data: { type, id, files, name } }) => {
      received.push(type);
      if (type === 'call')
        return port2.postMessage({ type: 'result', id, outcome: { content: `ran ${name}` } });
      if (files[0].source === 'hang') return;
      const tools = files.map(({ name: file, source }) => ({
        spec: { name: source, parameters: {} },
        returnDirect: false,
        location: { file, line: 1 },
        endLine: 1,
      }));
      port2.postMessage({ type: 'loaded', id, tools, failures: [] });
    };
    port2.postMessage({ type: 'ready' });
    return { port: port1, destroy: () => port1.close() };
  },
}));

function open() {
  received.length = 0;
  const sandbox = new Sandbox(() => 60_000);
  onTestFinished(() => sandbox.dispose());
  const load = (files) =>
    loadFiles(
      Object.entries(files).map(([name, source]) => ({ name, source })),
      sandbox,
    );
  return { sandbox, load };
}

test('code and schema files add up, and a name used twice fails where it recurs', async () => {
  const { tools, failures } = await open().load({
    'a.ts': 'a',
    'b.json': '[\n{"name": "b"},\n{"function": {"name": "a"}}]',
    'c.txt': '',
  });
  expect(tools.map(({ spec, call }) => [spec.name, Boolean(call)])).toEqual([
    ['a', true],
    ['b', false],
    ['a', false],
  ]);
  expect(failures).toEqual([
    { code: 'unsupported-file', subject: 'c.txt', location: { file: 'c.txt', line: 1 } },
    { code: 'duplicate-tool', subject: 'a', location: { file: 'b.json', line: 3 } },
  ]);
});

test('calls after the process has ended load the files once more', async () => {
  const { sandbox, load } = open();
  const [{ call }] = (await load({ 'a.ts': 'a' })).tools;
  sandbox.dispose();
  expect(await Promise.all([call({}, { callId: 'x' }), call({}, { callId: 'y' })])).toEqual([
    { content: 'ran a' },
    { content: 'ran a' },
  ]);
  expect(received).toEqual(['load', 'load', 'call', 'call']);
});

test('an edit does not wait for a load that hangs', async () => {
  const { load } = open();
  const hanging = load({ 'a.ts': 'hang' });
  await vi.waitUntil(() => received.length, { timeout: 4000 });
  expect((await load({ 'a.ts': 'a' })).tools).toMatchObject([{ spec: { name: 'a' } }]);
  expect((await hanging).failures).toEqual([{ code: 'sandbox-restarted' }]);
});
