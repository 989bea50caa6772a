// Sends a request until it is answered: mended where the server asks for that, and again where that may help.
import { dequal } from 'dequal/lite';
import { errorMessage } from '../kernel/json';
import {
  emptyReply,
  type CompleteOptions,
  type Completion,
  type ModelRequest,
  type WireRequest,
} from '../kernel/model';
import { delay } from './delay';
import { mendsAskedFor, withMend, type MendId } from './mends';
import { readErrorBody } from './read-body';
import { nextRetry, type Retry } from './retry';
import { complaintIn, serverFailure } from './server-error';
import type { Sender } from './wire-model';

// Only a token count can follow the finish reason, and some servers neither send it nor hang up.
const AFTER_FINISH_MS = 5000;

/** A mend that the refusal asks for, and that would change the request. */
function findMend(
  { fit, mendMemory }: Sender,
  request: ModelRequest,
  mends: MendId[],
  { failure, raw, sent }: Completion,
  tried: Set<MendId>,
): MendId | undefined {
  if (!mendMemory || !failure) return undefined;
  return mendsAskedFor(complaintIn(failure, raw)).find(
    (id) => !tried.has(id) && !dequal(fit(request, withMend(mends, id)).sent, sent),
  );
}

async function attempt(
  { format, send, stallMs, readReply }: Sender,
  request: ModelRequest,
  sent: WireRequest,
  { signal, onDraft }: CompleteOptions,
): Promise<{ completion: Completion; retryAfter?: string | null }> {
  const startedAt = Date.now();
  const { streams, stops } = format.outline(sent);
  const completion: Completion = { reply: emptyReply(), raw: '', sent, sentStop: stops };
  const limit = stallMs?.(request);
  const stall = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const expectMore = (withinMs = Infinity): void => {
    clearTimeout(timer);
    if (limit) timer = setTimeout(() => stall.abort(), Math.min(limit, withinMs));
  };

  let retryAfter: string | null | undefined;
  try {
    expectMore();
    const response = await send(sent, AbortSignal.any([signal, stall.signal]), request);
    if (!(response instanceof Response))
      return { completion: { reply: emptyReply(), raw: '', failure: response } };
    completion.status = response.status;
    if (response.ok) {
      const read = await readReply(response, {
        toolNames: request.tools.map(({ name }) => name),
        askedForStream: streams,
        onProgress(draft, isFinished) {
          completion.firstByteMs ??= Date.now() - startedAt;
          expectMore(isFinished ? AFTER_FINISH_MS : Infinity);
          onDraft?.(draft());
        },
      });
      Object.assign(completion, read);
    } else {
      retryAfter = response.headers.get('retry-after');
      completion.raw = await readErrorBody(response);
      completion.failure = serverFailure(completion.raw, response.status);
    }
  } catch (error) {
    completion.failure = { code: 'network', subject: sent.url, detail: errorMessage(error) };
  } finally {
    clearTimeout(timer);
  }

  if (completion.failure && stall.signal.aborted) completion.failure = { code: 'stalled', amount: limit };
  return { completion, retryAfter };
}

export async function complete(
  sender: Sender,
  request: ModelRequest,
  options: CompleteOptions,
): Promise<Completion> {
  const { signal, onRetry } = options;
  const { fit, mendMemory } = sender;
  const retries: Retry[] = [];
  let mends = mendMemory?.read() ?? [];
  const tried = new Set(mends);
  for (;;) {
    const { sent, notes } = fit(request, mends);
    const { completion, retryAfter } = await attempt(sender, request, sent, options);
    const { failure, reply } = completion;
    if (!failure || failure.code === 'call-refused') mendMemory?.learn(mends);
    if (!failure) {
      if (retries.length)
        notes.push({ code: 'retried', subject: retries.map(({ status }) => status).join(', ') });
      notes.push(...reply.notes.filter(({ code }) => !(code === 'legacy-call' && request.legacyFunctions)));
      return { ...completion, reply: { ...reply, notes } };
    }

    const mend = findMend(sender, request, mends, completion, tried);
    const retry = mend ? undefined : nextRetry(completion, retries, retryAfter);
    if (mend) {
      tried.add(mend);
      mends = withMend(mends, mend);
    } else if (retry) {
      retries.push(retry);
      onRetry?.({ failure, count: retry.count, until: Date.now() + retry.waitMs });
      await delay(retry.waitMs, signal);
    }
    if (mend || retry) onRetry?.(undefined);
    if (signal.aborted) return { ...completion, failure: { code: 'stopped' } };
    if (!mend && !retry) return completion;
  }
}
