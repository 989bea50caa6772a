// A request to a model's API, whatever its host, is answered by the page.
import type { Failure } from '../../kernel/failure';
import type { AnswerPart, ModelPost } from '../../kernel/script/question';
import type { Channel } from '../shared/channel';
import { activity } from './activity';
import { lineOf } from './awaited';
import { currentSite } from './site';

export const WITHOUT_BODY = [204, 205, 304];

const ONLY_IN_SCRIPTS = 'A tool may call a model only under Run script.';

/** The calls that asked for a model. If one fails, this is why, whatever an SDK has made of it. */
export const refusedCalls = new WeakMap<Channel, Failure>();

/** SDKs try again after an error that is thrown, for a minute or more, but never after this status. */
function refusal(channel: Channel, origin: Error): Response {
  refusedCalls.set(channel, { code: 'only-in-script', location: lineOf(origin) });
  return Response.json(
    { type: 'error', error: { type: 'invalid_request_error', message: ONLY_IN_SCRIPTS } },
    { status: 400 },
  );
}

async function answer(
  channel: Channel,
  post: ModelPost,
  signal: AbortSignal,
  { stack }: Error,
): Promise<Response> {
  signal.throwIfAborted();
  const cancelling = new AbortController();
  const ask = channel.ask({ kind: 'model', ...post, site: currentSite() }, cancelling.signal);
  const aborted = new Promise<never>((_, reject) =>
    signal.addEventListener('abort', () => {
      cancelling.abort();
      reject(signal.reason);
    }),
  );
  async function nextPart(): Promise<AnswerPart> {
    const part = await Promise.race([aborted, ask()]);
    if (part.kind !== 'failure') return part;
    throw Object.assign(new TypeError('fetch failed', { cause: new Error(part.text) }), { stack });
  }

  const head = await nextPart();
  if (head.kind !== 'head') throw new TypeError('fetch failed: the page sent no response');
  const encoder = new TextEncoder();
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const part = await nextPart();
      if (cancelling.signal.aborted) return;
      if (part.kind === 'text') controller.enqueue(encoder.encode(part.text));
      else controller.close();
    },
    cancel: () => cancelling.abort(),
  });
  const response = new Response(WITHOUT_BODY.includes(head.status) ? null : body, head);
  return Object.defineProperty(response, 'url', { value: post.url });
}

/** `origin` was made where `fetch` was called. */
export async function fetchModel(
  channel: Channel,
  post: ModelPost,
  signal: AbortSignal,
  origin: Error,
): Promise<Response> {
  if (channel.purpose === 'call') return refusal(channel, origin);
  if (channel.purpose === 'run') return answer(channel, post, signal, origin);
  if (!channel.isClosed) activity.onStop?.(lineOf(origin), 'model', post);
  // An error could be caught. A reply that never comes stops the file for certain.
  return new Promise(() => undefined);
}
