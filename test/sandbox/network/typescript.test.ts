import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { openGranted, serveHost } from '../../support/network';

const KEY = 'k3y/with "odd"+chars';
const HEAD = 'import { tool } from "@langchain/core/tools"; import { z } from "zod";\n';
const define = (name, body) =>
  `const ${name} = tool(async ({ text }) => { ${body} }, { name: "${name}", description: "d", schema: z.object({ text: z.string().optional() }) });\n`;
const notice = (notice, subject) => ({ notice, subject, detail: '' });

/** One tool, `go`, in a file where HOST is a granted server. */
async function open(answer, body, { top = '', below = '', secrets = {} } = {}) {
  const host = await serveHost(answer);
  const source = `${HEAD}const HOST = "${host.origin}"; ${top}\n${define('go', body)}${below}`;
  return { host, ...(await openGranted({ 'tools.ts': source }, [host.origin], secrets)) };
}

async function runScript({ workspace }) {
  const said = { output: [], questions: [], uses: [] };
  const failure = await workspace.script('tools.ts')({
    signal: new AbortController().signal,
    onOutput: (piece) => said.output.push(piece),
    onToolUse: (use) => said.uses.push(use),
    async answer(question, { send }) {
      said.questions.push(question);
      send({ kind: 'head', status: 200, headers: [['content-type', 'application/json']] });
      send({ kind: 'text', text: '{"choices":[{"message":{"role":"assistant","content":""}}]}' });
      return { kind: 'end', text: '' };
    },
  });
  return { ...said, failure, printed: said.output.map(({ text }) => text ?? '').join('') };
}

const echo = ({ bytes, headers }) => ({
  body: bytes,
  headers: { 'Content-Type': headers['content-type'] ?? '' },
});

test('text, bytes and forms go out and come back', async () => {
  const { call, host } = await open(
    echo,
    `const post = (body) => fetch(HOST, { method: "POST", body });
     const form = new FormData();
     form.set("city", "北京");
     const chunks = [];
     for await (const chunk of (await post(new Uint8Array([0, 255]))).body) chunks.push(...chunk);
     return [
       await (await fetch(new Request(HOST, { method: "PUT", body: '"雪"', headers: { "X-A": "b" } }))).json(),
       chunks,
       await (await post(new URLSearchParams({ a: "b c" }))).text(),
       (await (await post(form)).formData()).get("city"),
     ].join(" ");`,
  );
  expect(await call('go')).toEqual({ content: '雪 0,255 a=b+c 北京' });
  expect(host.requests[1]).toMatchObject({ method: 'PUT', headers: { 'x-a': 'b' } });
});

test('a response has its status, headers and final address', async () => {
  const { call, host } = await open(
    ({ path }) => (path === '/' ? { status: 302, headers: { Location: '/there' } } : { status: 204 }),
    `const { status, url, redirected, headers } = await fetch(new URL(HOST));
     const manual = await fetch(HOST, { redirect: "error" }).catch(({ name }) => name);
     return [status, url, redirected, headers.get("content-type"), manual].join();`,
  );
  expect((await call('go')).content).toBe(`204,${host.origin}/there,true,text/plain,TypeError`);
});

test('each option is honoured, or refused by its name', async () => {
  const { call, host } = await open(
    ({ path }) => (path === '/old' ? { status: 302, headers: { Location: '/' } } : { body: 'hello' }),
    'const [path, init] = JSON.parse(text); return (await fetch(HOST + path, init)).text();',
  );
  const integrity = (body) => `sha256-${createHash('sha256').update(body).digest('base64')}`;
  for (const [path, init, expected, sent] of [
    ['/old', { redirect: 'manual' }, /redirect, which was not followed/, 1],
    ['/', { redirect: 'manual', integrity: integrity('hello') }, /^hello$/, 1],
    ['/', { integrity: integrity('other') }, /not match `integrity`/, 1],
    ['/', { headers: { Cookie: 'a=b' } }, /cannot send the header cookie/, 0],
    ['/', { referrer: host.origin }, /cannot honour the option referrer/, 0],
    ['/', { proxy: host.origin }, /cannot honour the option proxy/, 0],
  ]) {
    const { content, failure } = await call('go', { text: JSON.stringify([path, init]) });
    expect(content ?? failure.detail).toMatch(expected);
    expect(host.requests.splice(0)).toHaveLength(sent);
  }
  await call('go', { text: '["/", { "cache": "no-store" }]' });
  expect(host.requests[0].headers['cache-control']).toBe('no-cache');
});

test('a refused host is noted even if the tool catches the error, and a grant needs no reload', async () => {
  const { call, host, granted } = await open(
    () => ({ body: 'hello' }),
    'try { return await (await fetch(HOST)).text(); } catch (error) { return String(error); }',
  );
  granted.origins = [];
  expect(await call('go')).toEqual({
    content: `TypeError: the user has not allowed this workspace to reach ${host.origin}.`,
    notices: [notice('host-refused', host.origin)],
  });
  expect(host.connections()).toBe(0);
  granted.origins = [host.origin];
  expect(await call('go')).toEqual({ content: 'hello' });
});

test('each request that cannot be made says why', async () => {
  const { call, host } = await open(() => ({ body: Buffer.alloc(10_000_001) }), 'await fetch(text);');
  const detail = async (text) => (await call('go', { text })).failure.detail;
  expect(await detail('/relative')).toBe('"/relative" is not an http or https address.');
  expect(await detail('file:///a')).toContain('not an http or https address');
  expect(await detail('https://*.example/')).toContain('cannot be allowed');
  expect(await detail(host.origin)).toContain('larger than 10 MB');
  host.close();
  expect(await call('go', { text: host.origin })).toMatchObject({
    failure: { subject: 'TypeError', detail: expect.stringContaining('CORS'), location: { line: 3 } },
    notices: [notice('host-silent', host.origin)],
  });
});

test('a timeout, revoking and Stop each end a request', async () => {
  const { call, host, gateways } = await open(
    () => undefined,
    'await fetch(HOST + text, { signal: text === "/hurry" ? AbortSignal.timeout(1) : undefined });',
  );
  expect((await call('go', { text: '/hurry' })).failure.subject).toBe('TimeoutError');

  const stop = new AbortController();
  for (const [text, end, failure] of [
    ['/revoked', () => gateways.keepOnly([]), { detail: expect.stringContaining('revoked') }],
    ['/stopped', () => stop.abort(), { code: 'stopped' }],
  ]) {
    const isClosed = () => host.requests.find(({ path }) => path === text)?.isClosed;
    const calling = call('go', { text }, stop.signal);
    await expect.poll(isClosed, { timeout: 30_000 }).toBe(false);
    end();
    expect((await calling).failure).toMatchObject(failure);
    await expect.poll(isClosed, { timeout: 30_000 }).toBe(true);
  }
});

test('calls that wait at once each keep their own console and requests', async () => {
  const { tools } = await open(
    () => ({ json: {} }),
    'for (const letter of text) { await (await (await fetch(HOST)).blob()).text(); console.log(letter); }',
  );
  const logsOf = async (text) => {
    const logs = [];
    const { signal } = new AbortController();
    await tools[0].call({ text }, { callId: text, signal, onLog: (log) => logs.push(log.text) });
    return logs.join('');
  };
  expect(await Promise.all(['abcd', 'x', '123'].map(logsOf))).toEqual(['abcd', 'x', '123']);
});

test.each([
  ['await go.invoke({});', ['go'], 1],
  ['go.invoke({}).catch(() => console.log("caught"));', ['go', 'later'], 0],
  ['try { await fetch(HOST); } catch { console.log("caught"); }', ['go', 'later'], 0],
])('a top level is not served, and Run script is: %s', async (line, names, stopCount) => {
  const opened = await open(() => ({ body: 'hello' }), 'console.log(await (await fetch(HOST)).text());', {
    below: `${line}\n${define('later', '')}`,
  });
  expect(opened.failures).toEqual([]);
  expect(opened.tools.map(({ spec }) => spec.name)).toEqual(names);
  expect(opened.stops).toMatchObject(Array(stopCount).fill({ waitsFor: 'capability' }));
  expect(opened.logs).toMatchObject(stopCount ? [] : [{ text: 'caught' }]);
  expect(opened.host.connections()).toBe(0);
  const { printed, failure } = await runScript(opened);
  expect([printed, failure, opened.host.requests.length]).toEqual([
    line.includes('go.') ? 'hello\n' : '',
    undefined,
    1,
  ]);
});

test('a key read at the top level is a stand-in, which a request fills in or asks for', async () => {
  const { call, host, logs, granted } = await open(
    () => ({ body: '' }),
    `const headers = { "Content-Type": "application/json", "X-Key": key, Authorization: "Basic " + btoa("me:" + key) };
     await fetch(HOST + "?key=" + key + "&text=" + text, { method: "POST", headers, body: JSON.stringify({ key }) });`,
    { top: 'const key = process.env.MY_KEY; console.log(key);' },
  );
  expect(logs).toMatchObject([{ text: 'stand-in-for-MY_KEY' }]);
  expect(await call('go')).toMatchObject({
    failure: { detail: 'the user has not added the secret MY_KEY to this workspace.' },
    notices: [notice('secret-missing', 'MY_KEY')],
  });
  expect(host.connections()).toBe(0);

  granted.secrets = { MY_KEY: KEY };
  await call('go', { text: logs[0].text });
  expect(host.requests).toMatchObject([
    {
      // What a model has seen of a stand-in, and writes into its arguments, is only text.
      query: { key: KEY, text: 'stand-in-for-MY_KEY' },
      headers: { 'x-key': KEY, authorization: `Basic ${btoa(`me:${KEY}`)}` },
      body: JSON.stringify({ key: KEY }),
    },
  ]);
});

test('a top level is run again when it can know of another secret', async () => {
  const { workspace, granted } = await openGranted({ 'a.ts': 'console.log(process.env.APP_ID)' });
  granted.secrets = { APP_ID: KEY };
  const { logs } = await workspace.load([{ name: 'a.ts', source: 'console.log(process.env.APP_ID)' }]);
  expect(logs).toMatchObject([{ text: 'stand-in-for-APP_ID' }]);
});

test('a secret is hidden in results, errors and logs, and in the tool list even after its removal', async () => {
  const top = 'console.log(process.env.APP_ID);';
  const { call, callLogs, logs, workspace, granted } = await open(
    echo,
    `const key = (self.kept = process.env.APP_ID);
     console.log({ key }, "x".repeat(3970) + key);
     if (text) throw new Error(encodeURIComponent(key));
     return { key, length: key.length };`,
    { top, secrets: { APP_ID: KEY } },
  );
  expect(logs).toMatchObject([{ text: 'stand-in-for-APP_ID' }]);
  expect(await call('go')).toEqual({ content: `{"key":"[secret]","length":${KEY.length}}` });
  expect((await call('go', { text: 'throw' })).failure.detail).toBe('[secret]');
  expect(callLogs[0].text).toMatch(/^\{ key: '\[secret\]' \} x+[^k]*$/);

  granted.secrets = {};
  const source = `${HEAD}const kept = tool(() => "", { name: "kept", description: self.kept });`;
  const { tools } = await workspace.load([{ name: 'tools.ts', source }]);
  expect(tools[0].spec.description).toBe('[secret]');
});

test('a secret is hidden in an artifact, as a key too', async () => {
  const source = `${HEAD}tool(() => ["", { [process.env.APP_ID]: [[process.env.APP_ID]] }],
    { name: "go", description: "d", schema: z.object({}), responseFormat: "content_and_artifact" });`;
  const { call } = await openGranted({ 'tools.ts': source }, [], { APP_ID: KEY });
  expect((await call('go')).artifact).toEqual({ '[secret]': [['[secret]']] });
});

test('a secret is hidden in a script’s console, its tools’ results and what it sends to the model', async () => {
  const opened = await open(echo, 'return process.env.MY_KEY;', {
    top: 'import { ChatOpenAI } from "@langchain/openai";',
    below: `const key = await go.invoke({});
      for (const letter of key + " k3") process.stdout.write(letter);
      await new ChatOpenAI().invoke("Mine is " + key);
      await fetch(HOST).catch(() => {});`,
    secrets: { MY_KEY: KEY },
  });
  opened.granted.origins = [];
  const { printed, output, uses, questions } = await runScript(opened);
  expect(printed).toBe('[secret] k3');
  expect(uses[0].outcome).toEqual({ content: '[secret]' });
  expect(JSON.parse(questions[0].body).messages).toEqual([{ role: 'user', content: 'Mine is [secret]' }]);
  expect(output.at(-1)).toEqual(notice('host-refused', opened.host.origin));
});
