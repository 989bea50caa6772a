// A script's request in the connection's own format. Only the URL, the key and the model change.
import { routeUrl } from '../kernel/endpoint';
import { explainToModel, type FailureCode } from '../kernel/failure';
import { asNumber, asObject, compact, errorMessage, type JsonObject } from '../kernel/json';
import { maskDeep, masker, openEnd, type Mask } from '../kernel/masking/mask';
import {
  emptyReply,
  type Completion,
  type DirectLine,
  type ModelRequest,
  type Reply,
  type WireRequest,
} from '../kernel/model';
import type { AnswerPart, EarlyPart, ModelPost } from '../kernel/script/question';
import { formatOf } from './formats';
import { piecesOf, readErrorBody } from './read-body';
import { serverFailure } from './server-error';
import type { ResponseReader } from './wire-format';

/** These change what a request means. Any other could fail the server's CORS preflight. */
const SENT_HEADER = /^anthropic-beta$/i;
/** What SDKs read. The rest may describe the user's account. */
const RETURNED_HEADER = /^(content-type|retry-after(-ms)?|x-should-retry|(x-)?request-id)$/;
/** The server said so itself, in the body, which the script gets to read. */
const TOLD_BY_SERVER: FailureCode[] = ['server-error', 'call-refused', 'bad-finish'];
const WRONG_SHAPE = ['stream-for-json', 'json-for-stream'];
const END: AnswerPart = { kind: 'end', text: '' };
const KEY_QUOTED = 'The reply quoted the API key, so the rest of it was kept from the script.';

export interface Relayed {
  body: JsonObject;
  headers: ModelPost['headers'];
  /** The body, decoded. */
  request: ModelRequest;
}

interface RelayOptions {
  signal: AbortSignal;
  onDraft: (draft: Reply) => void;
  send: (part: EarlyPart) => void;
}

export function relayedRequest({ body, request }: Relayed, { endpoint }: DirectLine): WireRequest {
  const { id, route, essentialFields, historyField, outline } = formatOf(endpoint);
  const path = route(endpoint.model, request.stream);
  const http = {
    url:
      endpoint.baseUrl &&
      routeUrl(endpoint.baseUrl, request.streamsAsList ? path.replace('?alt=sse', '') : path),
    body: essentialFields.includes('model') ? { ...body, model: endpoint.model } : body,
  };
  return compact({ ...http, format: id, historyField, toolsField: outline(http).toolsField });
}

/** Whether the reply will hold alternatives. The page reads only the first. */
export const asksForSeveral = ({ n, generationConfig }: JsonObject): boolean =>
  (asNumber(n ?? asObject(generationConfig).candidateCount) ?? 1) > 1;

const seemsMisshapen = ({ headers }: Response, { stream, streamsAsList }: ModelRequest): boolean =>
  !streamsAsList && (stream ? /json/ : /event-stream/).test(headers.get('content-type') ?? '');

const textsOf = ({ content, reasoning, calls }: Reply): string[] => [
  content,
  reasoning,
  ...calls.map((call) => call.arguments),
];

/** Passes a body on to the script as its reader takes it in. Whole lines only, so that no key is cut in two. */
class Tap {
  readonly #pieces: AsyncGenerator<string>;
  #unsent: string[] = [];
  isDrained = false;

  constructor(response: Response) {
    this.#pieces = piecesOf(response);
  }

  /** It reads nothing ahead, so what has been tapped is what the reader's draft holds. */
  response(): Response {
    const encoder = new TextEncoder();
    const source: UnderlyingDefaultSource<Uint8Array> = {
      pull: async (controller) => {
        const { value, done } = await this.#pieces.next();
        this.isDrained = done === true;
        if (done) return controller.close();
        const isLineOpen = this.#unsent.at(-1)?.endsWith('\n') === false;
        this.#unsent.push(isLineOpen ? `${this.#unsent.pop()}${value}` : value);
        controller.enqueue(encoder.encode(value));
      },
      cancel: () => void this.#pieces.return(undefined),
    };
    return new Response(new ReadableStream(source, { highWaterMark: 0 }));
  }

  get unsentLength(): number {
    return this.#unsent.reduce((length, piece) => length + piece.length, 0);
  }

  takeLines(): string[] {
    const last = this.#unsent.pop() ?? '';
    const end = last.lastIndexOf('\n') + 1;
    const lines = [...this.#unsent, last.slice(0, end)];
    this.#unsent = end < last.length ? [last.slice(end)] : [];
    return lines.filter(Boolean);
  }

  takeAll(): string[] {
    return this.#unsent.splice(0);
  }
}

/**
 * The end of the reply comes back as `rest`, since the script must not act on it before it is drawn.
 * There is none if the server gave a stream for a document, or the reverse, which no SDK could read.
 */
export async function relay(
  relayed: Relayed,
  line: DirectLine,
  { signal, onDraft, send: sendNow }: RelayOptions,
): Promise<{ completion: Completion; rest?: AnswerPart[] }> {
  const startedAt = Date.now();
  const sent = relayedRequest(relayed, line);
  const mask = masker(line.credentials, { withFragments: true });
  const maskError = masker(line.secrets, { withFragments: true });
  const longestKey = Math.max(0, ...line.credentials.map(({ length }) => length));
  const received: Completion = { reply: emptyReply(), raw: '', sentStop: true };
  // An error event is passed on before the reader has reported it.
  const maskFor = (text: string): Mask => (received.failure || text.includes('"error"') ? maskError : mask);
  const asParts = (texts: string[]): EarlyPart[] =>
    texts.map((text) => ({ kind: 'text', text: maskFor(text)(text) }));

  /** Set while the body may turn out to have the wrong shape. */
  let kept: EarlyPart[] | undefined;
  const send = (part: EarlyPart): void => void (kept ? kept.push(part) : sendNow(part));

  async function read(response: Response, readReply: ResponseReader): Promise<AnswerPart[]> {
    const tap = new Tap(response);
    let isKeyQuoted = false;
    const whole = await readReply(tap.response(), {
      toolNames: relayed.request.tools.map(({ name }) => name),
      askedForStream: relayed.request.stream,
      askedForSeveral: asksForSeveral(relayed.body),
      onProgress(drafted, isFinished) {
        received.firstByteMs ??= Date.now() - startedAt;
        const draft = drafted();
        // Events that are harmless one by one may spell the key together.
        const ends = textsOf(draft).map((text) => text.slice(-(tap.unsentLength + longestKey)));
        isKeyQuoted ||= ends.some((text) => mask(text) !== text);
        onDraft(isKeyQuoted ? maskDeep(draft, mask, { keepsKeys: true }) : draft);
        if (isFinished || isKeyQuoted || ends.some((text) => openEnd(text, line.credentials))) return;
        asParts(tap.takeLines()).forEach(send);
      },
    });
    Object.assign(received, whole);
    const rest = asParts(tap.takeAll());
    const { failure, reply } = whole;
    if (relayed.request.stream && textsOf(reply).some((text) => mask(text) !== text))
      return [{ kind: 'failure', text: KEY_QUOTED }];
    const isWhole = !failure || tap.isDrained || TOLD_BY_SERVER.includes(failure.code);
    return [...rest, isWhole ? END : { kind: 'failure', text: maskError(explainToModel(failure)) }];
  }

  async function exchange(): Promise<AnswerPart[]> {
    const headers = relayed.headers.filter(([name]) => SENT_HEADER.test(name));
    const { readReply } = await formatOf(line.endpoint).loadReader();
    const response = await line.post(sent.url, JSON.stringify(sent.body), { signal, headers });
    if (!(response instanceof Response)) {
      received.failure = response;
      return [{ kind: 'failure', text: explainToModel(response) }];
    }
    Object.assign(received, { sent, status: response.status });
    const returned = [...response.headers].filter(([name]) => RETURNED_HEADER.test(name));
    if (response.ok && seemsMisshapen(response, relayed.request)) kept = [];
    send({ kind: 'head', status: response.status, headers: maskDeep(returned, maskError) });
    if (response.ok) return read(response, readReply);
    received.raw = await readErrorBody(response);
    received.failure = serverFailure(received.raw, response.status);
    return [...asParts([received.raw]), END];
  }

  const rest = await exchange().catch((error: unknown): AnswerPart[] => {
    const detail = maskError(errorMessage(error));
    Object.assign(received, { sent, failure: { code: 'network', subject: sent.url, detail } });
    return [{ kind: 'failure', text: detail }];
  });
  if (received.failure && signal.aborted) received.failure = { code: 'stopped' };
  const { sent: posted, reply, ...heard } = received;
  const masked = {
    ...maskDeep(heard, maskError, { keepsKeys: true }),
    reply: maskDeep(reply, mask, { keepsKeys: true }),
  };
  const completion = { ...masked, sent: posted };
  const isMisshapen = kept && !received.failure && reply.notes.some(({ code }) => WRONG_SHAPE.includes(code));
  return isMisshapen ? { completion } : { completion, rest: [...(kept ?? []), ...rest] };
}
