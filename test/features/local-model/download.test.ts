import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { modelUrl, type CatalogModel } from '../../../src/features/local-model/catalog';
import {
  downloadModel,
  OVERLAP_BYTES,
  type DownloadOptions,
} from '../../../src/features/local-model/download';
import { PART_BYTES, type StoredModel } from '../../../src/features/local-model/part-storage';
import { fakeGguf, startModelHost, type ModelHost } from '../../support/model-host';
import { MemoryStorage } from './memory-storage';

const SIZE = 300_000;
const MIDWAY = 100_000;
const RESUME_RANGE = `bytes=${MIDWAY - OVERLAP_BYTES}-`;
const PAGE = new TextEncoder().encode('<!doctype html>\n<title>Sign in</title>');
const model: CatalogModel = {
  id: 'm',
  name: 'M',
  repo: 'org/m',
  file: 'm.gguf',
  bytes: SIZE,
  licence: 'MIT',
};

let host: ModelHost;
let storage: MemoryStorage;

beforeEach(async () => {
  host = await startModelHost({ bytes: fakeGguf(SIZE) });
  storage = new MemoryStorage();
});
afterEach(() => host.close());

function download(options?: DownloadOptions): Promise<StoredModel> {
  return downloadModel(storage, model, modelUrl(model, host.url), { fetch, ...options });
}

function ranges(): (string | undefined)[] {
  return host.requests.map(({ range }) => range);
}

async function cancelAt(offset: number): Promise<void> {
  host.behaviour.interruption = { at: offset, how: 'hold' };
  const controller = new AbortController();
  const onProgress = ({ received }: StoredModel): void => {
    if (received === offset) controller.abort();
  };
  await expect(download({ signal: controller.signal, onProgress })).rejects.toMatchObject({
    name: 'AbortError',
  });
}

async function expectDownloadToFinish(options?: DownloadOptions): Promise<void> {
  const { bytes } = host.behaviour;
  const whole = { id: 'm', name: 'M', received: bytes.length, total: bytes.length, complete: true };
  expect(await download(options)).toEqual(whole);
  expect(await storage.list()).toEqual([whole]);
  expect(await storage.holds('m', bytes)).toBe(true);
}

describe('a fresh download', () => {
  it('saves a file of several parts, with progress that only rises', async () => {
    host.behaviour.bytes = fakeGguf(2 * PART_BYTES + 17);
    const progress: StoredModel[] = [];
    await expectDownloadToFinish({ onProgress: (update) => progress.push(update) });

    const counts = progress.map(({ received }) => received);
    expect(counts.length).toBeGreaterThan(3);
    expect(counts).toEqual([...counts].sort((a, b) => a - b));
    expect(progress.filter(({ complete }) => complete)).toEqual([progress.at(-1)]);
    expect(host.requests).toEqual([{ path: '/org/m/resolve/main/m.gguf', range: undefined }]);
  });

  it.each([4, 1024, 1024 + PART_BYTES])(
    'saves a file of %i bytes, whatever the catalog says',
    async (size) => {
      host.behaviour.bytes = fakeGguf(size);
      await expectDownloadToFinish();
    },
  );

  it.each([SIZE, SIZE + 5000])('saves %i bytes from a host that announces no size', async (size) => {
    Object.assign(host.behaviour, { bytes: fakeGguf(size), announcesSize: false });
    await expectDownloadToFinish();
  });

  it('asks nothing once the model is complete', async () => {
    await download();
    await expectDownloadToFinish();
    expect(host.requests).toHaveLength(1);
  });
});

describe('resuming', () => {
  it('goes on from where a cancel stopped', async () => {
    await cancelAt(MIDWAY);
    expect(await storage.find('m')).toMatchObject({ received: MIDWAY, total: SIZE, complete: false });
    await expectDownloadToFinish();
    expect(ranges()).toEqual([undefined, RESUME_RANGE]);
  });

  it.each(['drop', 'end'] as const)('goes on after the host cuts the reply short (%s)', async (how) => {
    Object.assign(host.behaviour, { interruption: { at: MIDWAY, how }, announcesSize: how === 'drop' });
    await expect(download()).rejects.toMatchObject({ code: 'interrupted' });
    await expectDownloadToFinish();
    expect(ranges()).toEqual([undefined, RESUME_RANGE]);
  });

  it('finishes when the cancel came after the last byte', async () => {
    host.behaviour.announcesSize = false;
    await cancelAt(SIZE);
    await expectDownloadToFinish();
    expect(ranges()).toEqual([undefined, `bytes=${SIZE - OVERLAP_BYTES}-`]);
  });

  it('keeps its parts when the connection drops inside the overlap', async () => {
    await cancelAt(MIDWAY);
    host.behaviour.interruption = { at: MIDWAY - 100, how: 'drop' };
    await expect(download()).rejects.toMatchObject({ code: 'interrupted' });
    await expectDownloadToFinish();
    expect(ranges()).toEqual([undefined, RESUME_RANGE, RESUME_RANGE]);
  });

  it('goes on from another mirror', async () => {
    await cancelAt(MIDWAY);
    await host.close();
    host = await startModelHost({ bytes: fakeGguf(SIZE) });
    await expectDownloadToFinish();
    expect(ranges()).toEqual([RESUME_RANGE]);
  });

  it('goes on once full storage has room again', async () => {
    host.behaviour.bytes = fakeGguf(PART_BYTES + SIZE);
    storage.capacity = PART_BYTES + MIDWAY;
    await expect(download()).rejects.toMatchObject({ code: 'storage-full' });
    storage.capacity = Infinity;
    await expectDownloadToFinish();
    expect(ranges()).toEqual([undefined, expect.stringMatching(/^bytes=\d{7}-$/)]);
  });
});

describe('restarting', () => {
  it('uses the whole file from a host that ignores Range', async () => {
    await cancelAt(MIDWAY);
    host.behaviour.ranges = false;
    await expectDownloadToFinish();
    expect(ranges()).toEqual([undefined, RESUME_RANGE]);
  });

  it.each([
    ['has other bytes of the same size', fakeGguf(SIZE, 2)],
    ['has grown', fakeGguf(SIZE + 1)],
    ['is now smaller than the saved part', fakeGguf(MIDWAY / 2)],
  ])('starts again when the file %s', async (_change, bytes) => {
    await cancelAt(MIDWAY);
    host.behaviour.bytes = bytes;
    await expectDownloadToFinish();
    expect(ranges()).toEqual([undefined, RESUME_RANGE, undefined]);
  });
});

describe('failures', () => {
  it('refuses a web page, shows how it begins and saves nothing', async () => {
    host.behaviour.bytes = PAGE;
    await expect(download()).rejects.toMatchObject({
      code: 'not-gguf',
      detail: '<!doctype html> <title>Sign in</title>',
    });
    expect(await storage.list()).toEqual([]);
  });

  it('keeps saved parts when a sign-in page answers the resume', async () => {
    await cancelAt(MIDWAY);
    Object.assign(host.behaviour, { bytes: PAGE, ranges: false });
    await expect(download()).rejects.toMatchObject({ code: 'not-gguf' });
    expect(await storage.holds('m', fakeGguf(MIDWAY))).toBe(true);
  });

  it('reports an error status with the address', async () => {
    host.behaviour.status = 404;
    await expect(download()).rejects.toMatchObject({
      code: 'hub-refused',
      detail: `${host.url}/org/m/resolve/main/m.gguf: HTTP 404`,
    });
  });

  it('reports a host that is down', async () => {
    await host.close();
    await expect(download()).rejects.toMatchObject({ code: 'hub-unreachable' });
  });

  it('does not mistake an early cancel for a failure', async () => {
    await expect(download({ signal: AbortSignal.abort() })).rejects.toMatchObject({ name: 'AbortError' });
  });
});

it('takes the converted file, and resumes it, from a server that does not announce its size', async () => {
  const converted = { ...model, bytes: SIZE + 1216, convertedBytes: SIZE };
  const get = () => downloadModel(storage, converted, modelUrl(model, host.url), { fetch });
  Object.assign(host.behaviour, { announcesSize: false, interruption: { at: MIDWAY, how: 'end' } });
  await expect(get()).rejects.toMatchObject({ code: 'interrupted' });
  expect(await get()).toMatchObject({ received: SIZE, total: SIZE, complete: true });
  expect(ranges()).toEqual([undefined, RESUME_RANGE]);
  expect(await storage.holds('m', host.behaviour.bytes)).toBe(true);
});

it('gives up on a host that says nothing', async () => {
  const silent = (_url, { signal }) =>
    new Promise<Response>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
  await expect(download({ fetch: silent, answerWithinMs: 1 })).rejects.toMatchObject({
    code: 'hub-unreachable',
  });
});
