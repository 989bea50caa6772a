import { errorMessage } from '../../kernel/json';
import { BodyReader } from './body-reader';
import type { CatalogModel } from './catalog';
import { LocalModelError } from './errors';
import { assertGguf } from './gguf';
import { PART_BYTES, type PartStorage, type StoredModel } from './part-storage';

export interface DownloadOptions {
  readonly fetch: typeof fetch;
  /** Aborting keeps what has arrived and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: StoredModel) => void;
  /** A blocked host often says nothing at all, and the browser would wait for minutes. */
  readonly answerWithinMs?: number;
}

/**
 * A resumed download asks again for this much of what it has, and compares. Unlike an ETag, that
 * notices a changed file without headers that CORS may hide, and holds from one mirror to another.
 */
export const OVERLAP_BYTES = 4096;

/** The first part is small so that a wrong file is refused at once. */
const FIRST_PART_BYTES = 1024;

/** Downloads what `storage` still lacks of the model. */
export async function downloadModel(
  storage: PartStorage,
  model: CatalogModel,
  url: string,
  options: DownloadOptions,
): Promise<StoredModel> {
  const saved = await storage.find(model.id);
  if (saved?.complete) return saved;

  const start = Math.max(0, (saved?.received ?? 0) - OVERLAP_BYTES);
  let response = await request(url, start, options);

  if (saved && start > 0 && response.status !== 200) {
    const savedTail = (await storage.read(model.id)).slice(start);
    const rest = await continuation(response, savedTail, saved, model, options.signal);
    if (rest) return save(storage, saved, rest, model, options);
    response = await request(url, 0, options);
  }

  const body = new BodyReader(response, options.signal);
  try {
    const firstPart = await body.take(FIRST_PART_BYTES);
    body.throwIfBroken();
    // Checked before deleting, so that a captive portal's page does not cost the saved parts.
    await assertGguf(firstPart);
    await storage.remove(model.id);
    const total = announcedSize(response, 0) ?? model.bytes;
    const begun = { id: model.id, name: model.name, received: firstPart.size, total, complete: false };
    await storage.append(begun, firstPart);
    return await save(storage, begun, body, model, options);
  } finally {
    body.close();
  }
}

async function request(url: string, start: number, options: DownloadOptions): Promise<Response> {
  const { fetch, signal, answerWithinMs = 30_000 } = options;
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(new Error(`> ${answerWithinMs / 1000} s`)), answerWithinMs);
  let response: Response;
  try {
    response = await fetch(url, {
      // A plain Range needs no CORS preflight; If-Range would.
      headers: start > 0 ? { Range: `bytes=${start}-` } : {},
      // The HTTP cache would hold a second copy of the model.
      cache: 'no-store',
      referrerPolicy: 'no-referrer',
      signal: AbortSignal.any([silence.signal, ...(signal ? [signal] : [])]),
    });
  } catch (error) {
    signal?.throwIfAborted();
    throw new LocalModelError('hub-unreachable', `${url}: ${errorMessage(error)}`);
  } finally {
    clearTimeout(timer);
  }
  const hasShrunk = start > 0 && response.status === 416;
  if (response.ok || hasShrunk) return response;
  await response.body?.cancel();
  throw new LocalModelError('hub-refused', `${url}: HTTP ${response.status}`);
}

/** The body after the overlap, if the response continues the very file that is partly saved. */
async function continuation(
  response: Response,
  savedTail: Blob,
  saved: StoredModel,
  { convertedBytes }: CatalogModel,
  signal?: AbortSignal,
): Promise<BodyReader | undefined> {
  const body = new BodyReader(response, signal);
  const total = announcedSize(response, saved.received - savedTail.size) ?? saved.total;
  // The saved total may be only the catalog's guess.
  if (response.status === 206 && [saved.total, convertedBytes].includes(total)) {
    const overlap = await body.take(savedTail.size);
    body.throwIfBroken();
    if (await haveSameBytes(overlap, savedTail)) return body;
  }
  body.close();
  return undefined;
}

async function save(
  storage: PartStorage,
  begun: StoredModel,
  body: BodyReader,
  { convertedBytes }: CatalogModel,
  { onProgress }: DownloadOptions,
): Promise<StoredModel> {
  let saved = begun;
  const plus = (bytes: number): StoredModel => {
    const received = saved.received + bytes;
    // A compressing server announces fewer bytes than arrive.
    return { ...saved, received, total: Math.max(saved.total, received) };
  };
  try {
    onProgress?.(saved);
    while (!saved.complete) {
      const part = await body.take(PART_BYTES, (bytes) => onProgress?.(plus(bytes)));
      const next = plus(part.size);
      // A server need not announce the size, and the converted file is a little shorter than the maker's.
      const complete = body.hasEnded && [next.total, convertedBytes].includes(next.received);
      saved = complete ? { ...next, total: next.received, complete } : next;
      await storage.append(saved, part);
      body.throwIfBroken();
      if (body.hasEnded && !saved.complete) {
        throw new LocalModelError('interrupted', `${saved.received} / ${saved.total} B`);
      }
    }
  } finally {
    body.close();
  }
  onProgress?.(saved);
  return saved;
}

/** The whole file's size. Content-Range is visible across origins only if the hub exposes it. */
function announcedSize({ headers }: Response, start: number): number | undefined {
  const rangeTotal = /\/(\d+)$/.exec(headers.get('Content-Range') ?? '')?.[1];
  if (rangeTotal) return Number(rangeTotal);
  const length = !headers.has('Content-Encoding') && headers.get('Content-Length');
  return length ? start + Number(length) : undefined;
}

async function haveSameBytes(first: Blob, second: Blob): Promise<boolean> {
  const left = new Uint8Array(await first.arrayBuffer());
  const right = new Uint8Array(await second.arrayBuffer());
  return left.length === right.length && left.every((byte, index) => byte === right[index]);
}
