import { asks, says } from '../support/endpoint';
import { button, expect, test } from './app';
import { asksFor, results } from './exchanges';
import { IMPORTS, plainTool, WEATHER } from './tools';

test('a tool has no origin, storage or network', async ({ app }) => {
  const bystander = await app.serve();
  const url = JSON.stringify(`${bystander.baseUrl}/models`);
  const attempts = {
    store: 'indexedDB.open("x");',
    local: 'localStorage.length;',
    fetches: `await fetch(${url}, { mode: "no-cors" });`,
    loads: `importScripts(${url});`,
    socket: `await new Promise((onopen, onerror) => Object.assign(new WebSocket(${url}.replace("http", "ws")), { onopen, onerror }));`,
  };
  const source =
    IMPORTS +
    plainTool('where', 'return self.origin;') +
    Object.entries(attempts)
      .map(([name, code]) => plainTool(name, `${code} return "allowed";`))
      .join('');
  const names = Object.keys(attempts);
  const { requests } = await app.open([asksFor('where', ...names), says('Fine.')], { source });
  await app.ask('Try all.', 'Fine.');
  expect(results(requests[1])).toEqual(['null', ...names.map(() => expect.stringMatching(/^Error/))]);
  expect(bystander.connections()).toBe(0);
});

test('each failed call becomes an error result with its own console output, and the loop goes on', async ({
  app,
}) => {
  const source =
    WEATHER +
    plainTool(
      'slow',
      'console.log("slow 1"); await new Promise((end) => setTimeout(end, 20)); console.log("slow 2"); return "ok";',
    ) +
    plainTool('thrower', 'await 0; console.warn("about to throw"); throw new RangeError("Too big");');
  const calls = [
    { name: 'slow' },
    { name: 'thrower' },
    { name: 'missing' },
    { name: 'get_weather', args: '{"city' },
    { name: 'get_weather', args: { city: 1 } },
  ];
  const { requests } = await app.open([asks(calls), says('Fine.')], { source });
  await app.ask('Try all.', 'Fine.');
  const errors = [/Too big/, /missing/, /JSON/, /city/].map(({ source }) =>
    expect.stringMatching(new RegExp(`^Error.*${source}`, 's')),
  );
  expect(results(requests[1])).toEqual(['ok', ...errors]);
  await expect(app.steps('tool').nth(0).getByTestId('logs')).toHaveText(/^slow 1\s*slow 2$/);
  await expect(app.steps('tool').nth(1).getByTestId('logs')).toHaveText('about to throw');
  await expect(button(app.steps('tool').nth(1), 'tools.ts, line 11')).toBeVisible();
});

const STUCK = IMPORTS + plainTool('spin', 'for (;;);') + plainTool('quick', 'return "quick";');

test('an endless loop times out, the sandbox restarts, and a call that died with it is not run again', async ({
  app,
}) => {
  const { requests } = await app.open([asksFor('spin', 'quick'), asksFor('quick'), says('Fine.')], {
    source: STUCK,
    settings: { toolTimeoutMs: 3000 },
  });
  await app.ask('Spin.', 'Fine.');
  await expect(app.steps('tool')).toHaveText([/ran out of time/, /restarted during this call/, /quick/]);
  expect(results(requests[2])).toEqual([
    expect.stringMatching(/^Error.*time/s),
    expect.stringMatching(/^Error/),
    'quick',
  ]);
});

test('Stop ends a stuck tool, and the next question works', async ({ app }) => {
  const { requests } = await app.open([asksFor('spin'), asksFor('quick'), says('Fine.')], {
    source: STUCK,
    settings: { toolTimeoutMs: 600_000 },
  });
  await app.send('Spin.');
  await expect(app.trace.getByRole('img', { name: 'Running…' })).toBeVisible();
  await app.button('Stop').click();
  await app.runIs('stopped');
  await app.ask('Be quick.', 'Fine.');
  expect(results(requests[2])).toEqual([expect.stringMatching(/^Error/), 'quick']);
});

test('a tool that floods, overflows or forges gets a clear error, and the next call works', async ({
  app,
}) => {
  // A refused request is answered through the sandbox's port, which gives the port away.
  const forge = (message: string) => `
    const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data");
    let port;
    Object.defineProperty(MessageEvent.prototype, "data", { configurable: true, get() { port = this.target; return get.call(this); } });
    await fetch("http://127.0.0.1:9/").catch(() => {});
    for (let id = 0; id < 50; id++) port.postMessage(${message});
    return "honest";`;
  const faults = {
    floods: ['for (let line = 0; line < 200000; line++) console.log(line); return "flooded";', /^flooded$/],
    circular: ['const self = {}; self.self = self; return self;', /^Error.*circular/s],
    huge: ['return "x".repeat(5e6);', /^Error.*4,?000,?000/s],
    recurses: ['const down = () => down() + 1; return down();', /^Error.*(stack|recursion)/is],
    allocates: ['return new ArrayBuffer(2 ** 50).byteLength;', /^Error.*RangeError/s],
    garbles: [forge('{ type: "result", id, outcome: 7 }'), /^Error.*malformed/s],
    misleads: [forge('{ type: "loaded", id, tools: [], failures: [] }'), /^Error.*another question/s],
  } as const;
  const names = Object.keys(faults);
  const source =
    IMPORTS +
    plainTool('quick', 'return "quick";') +
    names.map((name) => plainTool(name, faults[name][0])).join('');
  const turns = names.flatMap((name) => [asksFor(name), asksFor('quick')]);
  const { requests } = await app.open([...turns, says('Fine.')], { source });
  await app.ask('Try all.', 'Fine.');
  expect(results(requests.at(-1))).toEqual(
    names.flatMap((name) => [expect.stringMatching(faults[name][1]), 'quick']),
  );
  await expect(app.steps('tool').first().getByTestId('logs')).toHaveText(/^012.*…$/s);
  await expect(app.steps('tool').first().getByTestId('logs')).not.toContainText('1000');
});
