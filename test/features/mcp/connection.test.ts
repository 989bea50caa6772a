import { once } from 'node:events';
import { text as textOf } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { argumentHeaders } from '../../../src/features/mcp/client/argument-headers';
import { McpConnection } from '../../../src/features/mcp/client/connection';
import { resultStep } from '../../../src/kernel/call-tool';
import { parseJson } from '../../../src/kernel/json';
import { draftAt, readAddress } from '../../../src/features/mcp/address';
import { attachmentsOf } from '../../../src/features/mcp/result';
import { mcp } from '../../../src/features/mcp/feature';
import { stepSchemaWith } from '../../../src/kernel/step';
import { saying, serveEverything, serveModern, serveTools } from '../../support/mcp';

const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });
const never = () => new Promise(() => {});
const kinds = ({ messages }) =>
  messages.map(({ body }) => body.method ?? ('error' in body ? 'error' : 'result'));

async function closing(starting) {
  const server = await starting;
  onTestFinished(server.close);
  return server;
}
const serve = (tools, options?) => closing(serveTools(tools, options));

async function connect(url, { transport = undefined, headers = {}, patienceMs = undefined } = {}) {
  const connection = new McpConnection(
    fetch,
    draftAt(readAddress(url), { name: 'demo', transport, headers }),
    () => {},
    patienceMs,
  );
  onTestFinished(() => connection.close());
  await connection.open();
  const logs = [];
  return Object.assign(connection, {
    logs,
    names: () => connection.state.tools.map(({ name }) => name),
    run: (name, args = {}, { signal = new AbortController().signal, timeoutMs = 60_000 } = {}) =>
      connection.call(name, args, { callId: '', signal, onLog: ({ text }) => logs.push(text) }, timeoutMs),
  });
}

describe.each([
  ['http', '/mcp'],
  ['sse', '/sse'],
])('over %s', (transport, path) => {
  test('the handshake and every page of the list are kept', async () => {
    const server = await serve({ a: never, b: never, c: never, d: never, e: never }, { pageSize: 2 });
    const { state, names } = await connect(server.origin + path);
    expect(names()).toEqual(['a', 'b', 'c', 'd', 'e']);
    expect(state.tools[0]).toEqual({
      name: 'a',
      description: 'Does a.',
      listed: { name: 'a', description: 'Does a.', inputSchema: { type: 'object' } },
      parameters: { type: 'object', properties: {} },
    });
    expect(state).toMatchObject({ status: 'connected', about: { name: 'test', transport } });
    expect(kinds(state).join(' ')).toBe(
      `${transport === 'http' ? 'server/discover error ' : ''}initialize result notifications/initialized${' tools/list result'.repeat(3)}`,
    );
  });

  test('parallel calls each keep their own exchange, which can be saved', async () => {
    const { promise: fastIsDone, resolve } = deferred();
    const server = await serve({
      slow: () => fastIsDone.then(() => saying('slow')),
      fast: () => saying('fast'),
    });
    const { run } = await connect(server.origin + path);
    const args = { n: 1 };
    const outcomes = await Promise.all([run('slow', args), run('fast', args).finally(resolve)]);
    for (const [index, name] of ['slow', 'fast'].entries()) {
      const step = {
        ...resultStep({ id: 'x', name, argsText: '' }, outcomes[index]),
        id: 'a',
        parentId: null,
      };
      expect(stepSchemaWith(mcp.fields.result).parse(step)).toMatchObject({
        content: name,
        mcp: {
          server: 'demo',
          messages: [
            { sent: true, body: { method: 'tools/call', params: { name, arguments: args } } },
            { sent: false, body: { result: saying(name) } },
          ],
        },
      });
    }
  });

  test('numbers and a __proto__ key arrive as they were sent, both ways', async () => {
    const exact = '{"id":110101199003074518,"price":2.0,"__proto__":{"n":1e3}}';
    const schema = '{"type":"object","properties":{"id":{"maximum":9223372036854775807,"default":1.50}}}';
    let received;
    const server = await serve(
      { echo: () => ({ content: [], structuredContent: { exact: parseJson(exact).value } }) },
      {
        listed: { echo: { inputSchema: parseJson(schema).value } },
        intercept: (request, _, answer) =>
          textOf(request).then((text) => {
            if (text.includes('tools/call')) received = text;
            answer(text ? JSON.parse(text) : undefined);
          }),
      },
    );
    const { run, state } = await connect(server.origin + path);
    expect(JSON.stringify(state.tools[0].parameters)).toBe(schema);
    expect(JSON.stringify(state.messages)).toContain(schema);

    const { content, artifact, mcp } = await run('echo', parseJson(exact).value);
    expect(received).toContain(`"arguments":${exact}`);
    expect([content, JSON.stringify(artifact)]).toEqual(Array(2).fill(`{"exact":${exact}}`));
    expect(mcp.messages.map((message) => JSON.stringify(message).includes(exact))).toEqual([true, true]);
  });

  test('a changed list is fetched again', async () => {
    const tools: Record<string, unknown> = { old: never };
    const server = await serve(tools);
    const { names } = await connect(server.origin + path);
    delete tools.old;
    tools.fresh = never;
    // The stream for notifications may open a moment after the handshake.
    await eventually(async () => {
      await server.announceChange();
      expect(names()).toEqual(['fresh']);
    });
  });

  test('Stop cancels the call at the server, and the connection goes on', async () => {
    const stop = new AbortController();
    const cancelled = deferred();
    const server = await serve({
      wait(_, { signal }) {
        stop.abort();
        return once(signal, 'abort').then(cancelled.resolve).then(never);
      },
      ping: () => saying('pong'),
    });
    const { run } = await connect(server.origin + path);
    const outcome = await run('wait', {}, { signal: stop.signal });
    expect(outcome.failure).toEqual({ code: 'stopped' });
    expect(kinds(outcome.mcp)).toEqual(['tools/call', 'notifications/cancelled']);
    await cancelled.promise;
    expect((await run('ping')).content).toBe('pong');
  });

  test('a server that dies fails its call, is not called twice, and is found again by the next call', async () => {
    const server = await serve({ die: () => server.close().then(never), ping: () => saying('pong') });
    const connection = await connect(server.origin + path);
    expect((await connection.run('die')).failure).toEqual({ code: 'mcp-lost', subject: 'demo' });
    expect(connection.state).toMatchObject({ status: 'failed', problem: { code: 'lost' } });
    expect((await connection.run('ping')).failure.code).toBe('mcp-lost');
    expect(connection.names()).toEqual(['die', 'ping']);

    await server.restart();
    expect((await connection.run('ping')).content).toBe('pong');
    expect(connection.state.status).toBe('connected');
    expect(server.calls).toEqual(['die', 'ping']);
  });

  test('a loss is noticed with no call', async () => {
    const server = await serve({});
    const connection = await connect(server.origin + path);
    await eventually(() => expect(server.requests.some(({ method }) => method === 'GET')).toBe(true));
    await server.close();
    await eventually(() => expect(connection.state.problem?.code).toBe('lost'));
  });

  test('secrets reach the server, and are masked in all that comes back', async () => {
    const [header, inPath, inQuery] = ['header-value', 'a1b2c3d4e5f647', 'query%2Bvalue'];
    const all = `${header} ${inPath} ${inQuery} query+value`;
    const server = await serve(
      {
        leak: () => ({ ...saying(all), structuredContent: { all } }),
        fail: () => Promise.reject(new Error(all)),
      },
      { listed: { leak: { description: all } } },
    );
    const { run, state } = await connect(`${server.origin}/${inPath}${path}?key=${inQuery}`, {
      headers: { Authorization: `Bearer ${header}` },
    });
    const outcomes = [await run('leak'), await run('fail')];
    expect(server.requests[0].url).toBe(`/${inPath}${path}?key=${inQuery}`);
    expect(new Set(server.requests.map(({ headers }) => headers.authorization))).toEqual(
      new Set([`Bearer ${header}`]),
    );
    expect(outcomes[0].content).toBe('[secret] [secret] [secret] [secret]');
    expect(JSON.stringify([outcomes, state])).not.toMatch(/header-value|a1b2c3|query.{1,3}value/);
  });
});

function deferred() {
  let resolve;
  const promise = new Promise((done) => (resolve = done));
  return { promise, resolve };
}

describe('results', () => {
  test('the reference server’s content kinds become text, and its picture is kept', async () => {
    const { run, logs } = await connect((await closing(serveEverything())).url);
    const image = await run('get-tiny-image');
    const [picture] = attachmentsOf(image.mcp);
    const bytes = Buffer.from(picture.data, 'base64');
    expect(bytes.subarray(1, 4).toString()).toBe('PNG');
    expect(image.content).toContain(`\n[image not shown: image/png, ${bytes.length} bytes]\n`);

    const structured = await run('get-structured-content', { location: 'Chicago' });
    expect(structured.artifact).toHaveProperty('temperature');
    expect(JSON.parse(structured.content)).toEqual(structured.artifact);
    expect((await run('get-resource-links', { count: 1 })).content).toMatch(/\[link: .+, demo:\/\/resource/);
    expect((await run('get-resource-reference', { resourceType: 'Text' })).content).toContain(
      'plaintext resource',
    );
    expect((await run('get-sum', { a: 'one' })).failure).toMatchObject({
      code: 'mcp-error',
      detail: expect.stringMatching(/validation/i),
    });

    const slow = await run('trigger-long-running-operation', { duration: 0.02, steps: 2 });
    expect(logs).toEqual(['1/2', '2/2']);
    expect(kinds(slow.mcp)).toEqual([
      'tools/call',
      'notifications/progress',
      'notifications/progress',
      'result',
    ]);
  });

  const outputSchema = { type: 'object', properties: { n: { type: 'number' } } };
  const nested = (depth) => (depth ? { in: nested(depth - 1) } : {});

  test.each([
    [
      'isError',
      { ...saying('No such city'), isError: true },
      { failure: { code: 'mcp-error', subject: 'demo', detail: 'No such city' } },
    ],
    [
      'structured content alone',
      { content: [], structuredContent: { n: 1 } },
      { content: '{"n":1}', artifact: { n: 1 } },
    ],
    [
      'structured content against its schema',
      { content: [], structuredContent: { n: 'one' } },
      { failure: { code: 'mcp-error', detail: expect.stringContaining('output schema') } },
    ],
    ['nothing', { content: [] }, { content: '' }],
    [
      'sound',
      { content: [{ type: 'audio', mimeType: 'audio/wav', data: 'AAAA' }] },
      { content: '[audio not shown: audio/wav, 3 bytes]' },
    ],
    [
      'a binary resource',
      { content: [{ type: 'resource', resource: { uri: 'file:///a.bin', blob: 'AA==' } }] },
      { content: '[file not shown: file:///a.bin, application/octet-stream, 1 bytes]' },
    ],
    ['too much', saying('x'.repeat(4_000_001)), { failure: { code: 'result-too-large' } }],
    [
      'too deep a value',
      { content: [], structuredContent: nested(300) },
      { failure: { code: 'result-too-large' } },
    ],
  ])('%s', async (_, result, expected) => {
    const listed = { tool: 'structuredContent' in result ? { outputSchema } : {} };
    const outcome = await (
      await connect((await serve({ tool: () => result }, { listed, json: true })).url)
    ).run('tool');
    expect(outcome).toMatchObject(expected);
    expect(JSON.stringify(outcome).length).toBeLessThan(1000);
  });

  test('a JSON-RPC error and an HTTP error fail only their own call', async () => {
    let failsNext = false;
    const server = await serve(
      { broken: () => Promise.reject(new Error('Out of order')) },
      {
        intercept: ({ method }, response) =>
          failsNext && method === 'POST' && ((failsNext = false), response.writeHead(500).end('Hiccup')),
      },
    );
    const connection = await connect(server.url);
    const broken = await connection.run('broken');
    expect(broken.failure).toMatchObject({
      code: 'mcp-error',
      detail: expect.stringContaining('Out of order'),
    });
    expect(kinds(broken.mcp)).toEqual(['tools/call', 'error']);
    failsNext = true;
    expect((await connection.run('broken')).failure).toMatchObject({
      code: 'mcp-error',
      detail: expect.stringContaining('Hiccup'),
    });
    expect(connection.state.status).toBe('connected');
  });

  test('a silent call times out and is cancelled', async () => {
    const outcome = await (await connect((await serve({ never })).url)).run('never', {}, { timeoutMs: 50 });
    expect(outcome.failure).toEqual({ code: 'mcp-timeout', subject: 'demo', amount: 50 });
    expect(kinds(outcome.mcp)).toEqual(['tools/call', 'notifications/cancelled']);
  });
});

describe('on 2026-07-28', () => {
  const serveOnly = (tools, options = {}) => closing(serveModern(tools, { legacy: 'reject', ...options }));
  const listens = ({ state }) => kinds(state).filter((kind) => kind.endsWith('/acknowledged')).length;

  test.each(['stateless', 'reject'])('it is negotiated where older clients get "%s"', async (legacy) => {
    const result = { content: [], structuredContent: parseJson('{"id":110101199003074518}').value };
    const { run, state } = await connect((await serveOnly({ find: () => result }, { legacy })).url);
    expect(state.about).toEqual({
      name: 'modern',
      version: '1.0',
      protocol: '2026-07-28',
      transport: 'http',
    });
    expect(kinds(state).slice(0, 2)).toEqual(['server/discover', 'result']);
    const { content, mcp } = await run('find');
    expect([content, kinds(mcp)]).toEqual(['{"id":110101199003074518}', ['tools/call', 'result']]);
  });

  test('a changed list is fetched again, also after its stream was cut', async () => {
    const tools: Record<string, unknown> = { old: never };
    const server = await serveOnly(tools);
    const connection = await connect(server.url);
    await eventually(() => expect(listens(connection)).toBe(1));
    tools.fresh = never;
    server.announceChange();
    await eventually(() => expect(connection.names()).toEqual(['old', 'fresh']));

    server.cutStreams();
    delete tools.old;
    await eventually(() => expect(connection.names()).toEqual(['fresh']));
    expect([connection.state.status, listens(connection)]).toEqual(['connected', 2]);
  });

  test('Stop reaches the server, a loss is noticed with no ping, and the next call connects again', async () => {
    const stop = new AbortController();
    const cancelled = deferred();
    const server = await serveOnly({
      wait: (_, { signal }) => (stop.abort(), once(signal, 'abort').then(cancelled.resolve).then(never)),
      die: () => server.close().then(never),
      hello: () => saying('Hello'),
    });
    const connection = await connect(server.url);
    expect((await connection.run('wait', {}, { signal: stop.signal })).failure).toEqual({ code: 'stopped' });
    await cancelled.promise;
    expect((await connection.run('die')).failure).toEqual({ code: 'mcp-lost', subject: 'demo' });
    expect(kinds(connection.state)).not.toContain('ping');
    await server.restart();
    expect((await connection.run('hello')).content).toBe('Hello');
    expect(server.calls).toEqual(['wait', 'die', 'hello']);
  });

  test('arguments are repeated in the headers that the schema declares', () => {
    const at = (name) => ({ 'x-mcp-header': name });
    const properties = { a: at('A'), b: at('B'), c: at('C'), d: at('D'), in: { properties: { e: at('E') } } };
    const args = parseJson('{"a":"eu 1","b":"北京","c":null,"d":110101199003074518,"in":{"e":false}}').value;
    expect(argumentHeaders({ properties }, args)).toEqual({
      'Mcp-Param-A': 'eu 1',
      'Mcp-Param-B': '=?base64?5YyX5Lqs?=',
      'Mcp-Param-D': '110101199003074518',
      'Mcp-Param-E': 'false',
    });
  });

  test.each([
    ['a 500', (response) => response.writeHead(500).end()],
    ['a 403', (response) => response.writeHead(403).end()],
    ['a page', (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('What?')],
    ['a closed socket', (response) => response.destroy()],
    ['silence', () => true],
  ])('an older server that answers the offer with %s still connects', async (_, refuse) => {
    const intercept = ({ headers }, response) => headers['mcp-method'] && refuse(response);
    const server = await serve({ hello: () => saying('Hello') }, { intercept });
    const { run, state } = await connect(server.url, { patienceMs: 6000 });
    expect([state.about.protocol, (await run('hello')).content]).toEqual(['2025-11-25', 'Hello']);
  });
});

describe('connecting', () => {
  test('an expired session is renewed, and the call is made once', async () => {
    const server = await serve({ ping: () => saying('pong') });
    const { run } = await connect(server.url);
    server.sessions.clear();
    expect((await run('ping')).content).toBe('pong');
    expect(server.calls).toEqual(['ping']);
  });

  test('the older transport is found at a path that does not say so, unless the other is asked for', async () => {
    const intercept = (request) => void (request.url = request.url.replace('/events', '/sse'));
    const url = `${(await serve({}, { intercept })).origin}/events`;
    expect((await connect(url)).state).toMatchObject({ status: 'connected', about: { transport: 'sse' } });
    expect((await connect(url, { transport: 'http' })).state.problem.code).toBe('not-mcp');
  });

  test('disconnecting ends the session, and later calls do not bring it back', async () => {
    const server = await serve({ never });
    const connection = await connect(server.url);
    connection.close();
    await eventually(() => expect(server.sessions.size).toBe(0));
    expect((await connection.run('never')).failure.code).toBe('mcp-lost');
    expect(server.calls).toEqual([]);
  });

  test.each([
    ['unauthorized', 401, {}],
    ['oauth', 401, { 'www-authenticate': 'Bearer resource_metadata="http://127.0.0.1/meta"' }],
    ['forbidden', 403, {}],
    ['not-mcp', 404, {}],
    ['not-mcp', 200, { 'content-type': 'text/html' }],
    ['http', 502, {}],
  ])('%s, for HTTP %i', async (code, status, headers) => {
    const server = await serve(
      {},
      { intercept: (_, response) => response.writeHead(status, headers).end('No') },
    );
    for (const path of ['/mcp', '/sse'])
      expect((await connect(server.origin + path)).state).toMatchObject({
        status: 'failed',
        problem: { code },
      });
  });

  test('a redirect to another server is not followed with the token', async () => {
    const other = await serve({});
    const server = await serve(
      {},
      { intercept: (_, response) => response.writeHead(307, { location: other.url }).end() },
    );
    expect((await connect(server.url, { headers: { 'X-Key': 'a-secret-key' } })).state.problem.code).toBe(
      'redirect',
    );
    expect(other.requests).toEqual([]);
  });

  test('silence, a closed port and a header that HTTP cannot carry are each named', async () => {
    const server = await serve({}, { intercept: () => true });
    for (const path of ['/mcp', '/sse'])
      expect((await connect(server.origin + path, { patienceMs: 50 })).state.problem.code).toBe('silent');
    expect((await connect(server.url, { headers: { 'X-Key': '密钥' } })).state.problem).toMatchObject({
      code: 'bad-header',
      subject: 'X-Key',
    });
    await server.close();
    expect((await connect(server.url)).state.problem.code).toBe('unreachable');
  });
});
