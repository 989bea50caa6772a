import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { listen } from './listen';

/** Read afresh for each request, so a test can change the host's behaviour between downloads. */
export interface HostBehaviour {
  bytes: Uint8Array;
  /** Whether Range is honoured. On by default. */
  ranges?: boolean;
  /** Whether other origins may read the reply. On by default. */
  cors?: boolean;
  /** Whether the reply tells its size. On by default. */
  announcesSize?: boolean;
  /** An error status to answer with. */
  status?: number;
  /** Stops the next reply at this offset in the file, once: cuts it, leaves it open, or ends it neatly. */
  interruption?: { at: number; how: 'drop' | 'hold' | 'end' } | undefined;
}

export interface ModelHost {
  /** To be used as the hub. */
  readonly url: string;
  readonly behaviour: HostBehaviour;
  readonly requests: { path: string; range: string | undefined }[];
  close(): Promise<void>;
}

/** Time for the client to read what was sent: a failing stream discards its unread bytes. */
const DROP_DELAY_MS = 200;

/** Serves the same bytes for every file of every repository, on loopback. */
export async function startModelHost(behaviour: HostBehaviour): Promise<ModelHost> {
  const requests: ModelHost['requests'] = [];
  const server = createServer((request, response) => {
    requests.push({ path: request.url ?? '', range: request.headers.range });
    answer(behaviour, request, response);
  });
  const { origin, close } = await listen(server);
  return { url: origin, behaviour, requests, close };
}

/** Bytes that pass for a GGUF file until they are loaded. Different seeds differ throughout. */
export function fakeGguf(size: number, seed = 1): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(size);
  for (let index = 0; index < size; index++) bytes[index] = (index % 251) + seed;
  bytes.set(new TextEncoder().encode('GGUF'));
  return bytes;
}

function answer(behaviour: HostBehaviour, request: IncomingMessage, response: ServerResponse): void {
  const { bytes, ranges = true, cors = true, announcesSize = true, status, interruption } = behaviour;
  const rangeStart = ranges ? /^bytes=(\d+)-$/.exec(request.headers.range ?? '')?.[1] : undefined;
  const start = Number(rangeStart ?? 0);

  // Content-Range is not exposed to other origins, as on the plainest of mirrors.
  if (cors) response.setHeader('Access-Control-Allow-Origin', '*');
  if (status || (rangeStart && start >= bytes.length)) {
    response.writeHead(status ?? 416).end();
    return;
  }
  if (announcesSize) response.setHeader('Content-Length', bytes.length - start);
  if (rangeStart) response.setHeader('Content-Range', `bytes ${start}-${bytes.length - 1}/${bytes.length}`);
  response.writeHead(rangeStart ? 206 : 200, { 'Content-Type': 'application/octet-stream' });

  behaviour.interruption = undefined;
  response.write(bytes.subarray(start, interruption?.at), () => {
    if (interruption?.how === 'drop') setTimeout(() => response.destroy(), DROP_DELAY_MS);
    else if (interruption?.how !== 'hold') response.end();
  });
}
