import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { convert } from '../../../src/node/model/convert';
import { getModel } from '../../../src/node/model/get-model';
import { progressOf } from '../../../src/node/model/progress';
import { makeFolder, TINY_WEIGHTS } from './tiny-weights';

const PUBLISHED = Buffer.from('GGUF'.padEnd(5000, 'published'));
const GGUF_PATH = '/maker/tiny-GGUF/resolve/aaa/tiny.gguf';
const sha256 = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex');
const pin = (name: string, bytes: Buffer) => ({ name, bytes: bytes.length, sha256: sha256(bytes) });

async function setUp() {
  const weightsFolder = makeFolder(TINY_WEIGHTS);
  await convert('Tiny', weightsFolder, join(weightsFolder, 'made.gguf'));
  const converted = readFileSync(join(weightsFolder, 'made.gguf'));
  const weights = Object.entries(TINY_WEIGHTS);
  const model = {
    name: 'Tiny',
    maker: 'Maker',
    published: { repo: 'maker/tiny-GGUF', revision: 'aaa', file: pin('tiny.gguf', PUBLISHED) },
    weights: { repo: 'maker/tiny', revision: 'bbb', files: weights.map(([name, bytes]) => pin(name, bytes)) },
    convertedSha256: sha256(converted),
  };

  const files = new Map(weights.map(([name, bytes]) => [`/maker/tiny/resolve/bbb/${name}`, bytes]));
  files.set(GGUF_PATH, PUBLISHED);
  const ranges: (string | undefined)[] = [];
  /** Each answers one request in the hub's place. */
  const mishaps: ((response: ServerResponse) => unknown)[] = [];
  const server = createServer(({ url, headers }, response) => {
    ranges.push(headers.range);
    if (mishaps.length) return mishaps.shift()(response);
    if (!files.has(url)) return response.writeHead(403).end();
    const start = Number(/\d+/.exec(headers.range ?? '0')[0]);
    response.writeHead(start ? 206 : 200).end(files.get(url).subarray(start));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => void server.close().closeAllConnections();
  onTestFinished(close);

  const root = makeFolder();
  const [site, workFolder] = [join(root, 'site'), join(root, 'work')];
  const hub = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const get = async (order = {}) => {
    let said = '';
    const output = { write: (text: string) => (said += text) };
    await getModel(model, { sites: [site], workFolder, hub, output, ...order });
    return said;
  };
  const breakAfter = (bytes: number) =>
    mishaps.push(async (response) => {
      response.write(PUBLISHED.subarray(0, bytes));
      await vi.waitUntil(
        () => statSync(join(workFolder, 'tiny.gguf'), { throwIfNoEntry: false })?.size === bytes,
        30_000,
      );
      response.destroy();
    });
  const read = (name = 'tiny.gguf') => readFileSync(join(site, 'models', name));
  return { get, read, files, ranges, mishaps, breakAfter, close, site, workFolder, weightsFolder, converted };
}

it('puts the published file and its licence into the site, and asks for nothing the second time', async () => {
  const { get, read, ranges, site, workFolder } = await setUp();
  expect(await get()).toContain('Tiny is now at');
  expect(readdirSync(join(site, 'models')).sort()).toEqual(['tiny.LICENSE.txt', 'tiny.gguf']);
  expect(read()).toEqual(PUBLISHED);
  expect(String(read('tiny.LICENSE.txt'))).toMatch(/by Maker.*unchanged.*TERMS AND CONDITIONS/s);
  expect(existsSync(workFolder)).toBe(false);

  const built = makeFolder();
  expect(await get({ sites: [site, built] })).toMatch(/is already at.*is now at/s);
  expect(readFileSync(join(built, 'models/tiny.gguf'))).toEqual(PUBLISHED);
  expect(ranges).toHaveLength(1);
});

it('makes the file from the weights when the hub refuses it, and says so', async () => {
  const { get, read, files, converted } = await setUp();
  files.delete(GGUF_PATH);
  expect(await get()).toMatch(/HTTP 403.*from Maker's weights instead/s);
  expect(read()).toEqual(converted);
  expect(String(read('tiny.LICENSE.txt'))).toContain('Toolglass converted it');
});

it('keeps half a download out of the site, and resumes it even after a captive portal and a busy hub', async () => {
  const { get, read, ranges, mishaps, breakAfter, site } = await setUp();
  breakAfter(2000);
  await expect(get()).rejects.toThrow(/broke off.*again to resume/);
  mishaps.push((response) => response.writeHead(200, { 'Content-Type': 'text/html' }).end('Sign in'));
  await expect(get()).rejects.toThrow('a web page instead of the file');
  mishaps.push((response) => response.writeHead(503).end());
  await expect(get()).rejects.toThrow('HTTP 503. Try again later');
  expect(existsSync(site)).toBe(false);
  await get();
  expect(ranges.at(-1)).toBe('bytes=2000-');
  expect(read()).toEqual(PUBLISHED);
});

it('starts again with a hub that knows no ranges', async () => {
  const { get, read, mishaps, breakAfter } = await setUp();
  breakAfter(2000);
  await expect(get()).rejects.toThrow('broke off');
  mishaps.push((response) => response.end(PUBLISHED));
  await get();
  expect(read()).toEqual(PUBLISHED);
});

it('deletes a download with the wrong hash, so that the next run starts afresh', async () => {
  const { get, read, mishaps, site } = await setUp();
  mishaps.push((response) => response.end(Buffer.alloc(PUBLISHED.length)));
  await expect(get()).rejects.toThrow(`not ${sha256(PUBLISHED)}`);
  expect(existsSync(site)).toBe(false);
  await get();
  expect(read()).toEqual(PUBLISHED);
});

it('replaces a damaged copy, and says so', async () => {
  const { get, read, site } = await setUp();
  mkdirSync(join(site, 'models'), { recursive: true });
  writeFileSync(join(site, 'models/tiny.gguf'), PUBLISHED.subarray(0, 100));
  expect(await get()).toContain('has replaced a different file');
  expect(read()).toEqual(PUBLISHED);
});

it('points to the other sources when the hub has nothing or is out of reach', async () => {
  const { get, files, close } = await setUp();
  files.clear();
  await expect(get()).rejects.toThrow(/config.json answered HTTP 403.*--hub.*--from/);
  close();
  await expect(get()).rejects.toThrow(/cannot be reached.*--hub.*--from/);
});

it('takes the file or the weights from the disk, and leaves them there', async () => {
  const { get, read, ranges, weightsFolder, converted } = await setUp();
  const stick = join(makeFolder({ 'copy.gguf': PUBLISHED }), 'copy.gguf');
  await get({ from: stick, sites: [makeFolder()] });
  await get({ from: weightsFolder });
  expect([read(), readFileSync(stick), ranges]).toEqual([converted, PUBLISHED, []]);
});

it('refuses anything else from the disk', async () => {
  const { get, site } = await setUp();
  const other = makeFolder({ ...TINY_WEIGHTS, 'tokenizer.json': Buffer.from('{}') });
  await expect(get({ from: join(other, 'absent') })).rejects.toThrow('no file or folder');
  await expect(get({ from: join(other, 'config.json') })).rejects.toThrow('is not tiny.gguf');
  await expect(get({ from: other })).rejects.toThrow('tokenizer.json is not the file of maker/tiny');
  await expect(get({ from: makeFolder() })).rejects.toThrow('has no config.json');
  expect(existsSync(site)).toBe(false);
});

it('writes a log one line for each tenth of a download', () => {
  const lines: string[] = [];
  const show = progressOf({ name: 'a', bytes: 200e6, sha256: '' }, { write: (line) => lines.push(line) });
  for (const received of [1e6, 21e6, 22e6, 199e6, 200e6]) show(received);
  expect(lines).toEqual([10, 90, 100].map((percent) => `  a: ${percent}% of 200 MB\n`));
});
