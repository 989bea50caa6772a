// The worker can reach nothing, so its `fetch` asks the page.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import type { NetworkInput, NetworkResponse } from '../../kernel/access/exchange';
import { isTimeout } from '../../kernel/access/timeout';
import { fail, type Result } from '../../kernel/failure';
import type { Channel } from '../shared/channel';
import { activity } from './activity';
import { Refusal } from './exception';
import { fetchModel, WITHOUT_BODY } from './model-fetch';
import { asWritten, withoutStandIn } from './stand-in-address';

const BODY_READERS = ['arrayBuffer', 'blob', 'bytes', 'formData', 'json', 'text'];
/** Options of Node, Bun and Deno, and a Referer, none of which a browser's request can honour. */
const UNAVAILABLE = ['agent', 'client', 'dispatcher', 'proxy', 'referrer', 'tls', 'unix'];

let lastId = 0;

function responseOf({ body, url, redirected, ...init }: NetworkResponse): Response {
  // Reading a stream that is already full takes no task, so the reader's code keeps its channel.
  const stream = new ReadableStream({
    start(controller) {
      controller.enqueue(fromBase64(body));
      controller.close();
    },
  });
  const response = new Response(WITHOUT_BODY.includes(init.status) ? null : stream, init);
  return Object.defineProperties(response, { url: { value: url }, redirected: { value: redirected } });
}

async function exchange(
  channel: Channel,
  url: string,
  request: Request,
  init: RequestInit,
): Promise<Result<unknown>> {
  const option = UNAVAILABLE.find((name) => Reflect.get(init, name));
  if (option) return fail({ code: 'network', detail: `a web page cannot honour the option ${option}.` });
  const { method, redirect, cache, integrity, signal } = request;
  // A browser's Request has dropped the reserved headers, which the page must see to refuse.
  const headers = [...new Map([...request.headers, ...new Headers(init.headers)])];
  const body = toBase64(new Uint8Array(await request.arrayBuffer()));
  signal.throwIfAborted();
  const id = ++lastId;
  const use = (input: NetworkInput): Promise<Result<unknown>> => channel.use('network', input);
  signal.addEventListener('abort', () => void use({ cancel: id, isTimeout: isTimeout(signal) }));
  const followsRedirects = redirect === 'follow';
  const result = await use({ id, url, method, headers, body, followsRedirects, cache, integrity });
  signal.throwIfAborted();
  return result;
}

/** A top level that nobody awaits is given only a moment, so a body that is at hand is not waited for. */
function textOf(request: Request, body: RequestInit['body']): string | Promise<string> {
  if (request.method !== 'POST' || body instanceof FormData) return '';
  return typeof body === 'string' ? body : activity.resuming(request.clone().text());
}

async function fetchThroughPage(input: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  // Taken now, since the user's line is gone from the stack after the wait.
  const origin = new Error();
  const { channel } = activity;
  // The page judges the address, which may still hold a secret's stand-in.
  const url = asWritten(input instanceof Request ? input.url : String(input));
  const request = new Request(input instanceof Request ? input : 'https://unused.invalid/', init);
  const text = textOf(request, init?.body);
  const post = {
    url: withoutStandIn(url),
    headers: [...request.headers],
    body: typeof text === 'string' ? text : await text,
  };
  if (channel?.isForModel(request.method, post.url, post.body))
    return fetchModel(channel, post, init?.signal ?? request.signal, origin);
  const result = channel?.mayUse
    ? await activity.resuming(exchange(channel, url, request, init ?? {}))
    : fail({ code: 'not-in-call', subject: 'network' });
  if (result.ok) return responseOf(result.value as NetworkResponse);
  const cause = new Refusal(result.failure);
  throw Object.assign(new TypeError(cause.message, { cause }), { stack: origin.stack });
}

export function installFetch(): void {
  self.fetch = fetchThroughPage;
  // Each of these ends in a task of its own, by when another call may be the running one.
  for (const { prototype } of [Response, Blob])
    for (const name of BODY_READERS) {
      const read = Reflect.get(prototype, name) as (() => Promise<unknown>) | undefined;
      if (read)
        Reflect.set(prototype, name, function (this: unknown) {
          return activity.resuming(read.call(this));
        });
    }
}
