// A loopback OpenAI-compatible server that plays given replies. Shared by the unit and browser tests.
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { listen } from './listen';

/** One HTTP response, in the format of the cases in test/fixtures/wire. */
export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  json?: unknown;
  /** The data of each event: a string as it is, anything else as JSON. */
  sse?: unknown[];
  /** The JSON that a request which asks for no stream gets in place of the events. */
  whole?: unknown;
  /** The body, written piece by piece. */
  raw?: string[];
  /** Writes the body this many bytes at a time. */
  byteChunks?: number;
  /** Drops the connection after the body instead of ending it. */
  cut?: boolean;
  /** Stays silent after the body instead of ending it. */
  hold?: boolean;
}

export interface ReceivedRequest {
  url: string;
  headers: IncomingHttpHeaders;
  body: ReturnType<typeof JSON.parse>;
  /** The body as it came, with its numbers' own digits. */
  text?: string;
}

/** Replies in order, or a function of the request and its number, counted from 0. */
export type Replies = Reply[] | ((request: ReceivedRequest, number: number) => Reply | Promise<Reply>);

export interface EndpointOptions {
  /** On unless false. */
  cors?: boolean;
  /** The ids that `/v1/models` lists, or its whole reply. */
  models?: string[] | Reply;
}

export interface TestEndpoint {
  origin: string;
  baseUrl: string;
  /** The requests for a completion, in any format. */
  requests: ReceivedRequest[];
  /** The requests for the model list. */
  modelRequests: ReceivedRequest[];
  /** How many TCP connections were opened, whatever they asked for. */
  connections(): number;
  close(): Promise<void>;
}

const COMPLETION_ROUTE =
  /^POST \/(v1\/(chat\/completions|responses|messages)|v1(beta)?\/models\/[^/]+:\w+Content|api\/chat)$/;
const NOT_FOUND = { status: 404, json: { error: { message: 'No such route' } } };
const NO_REPLY_LEFT = { status: 400, json: { error: { message: 'The test endpoint has no reply left' } } };

export async function startEndpoint(
  replies: Replies = [],
  { cors = true, models = ['test-model'] }: EndpointOptions = {},
): Promise<TestEndpoint> {
  const requests: ReceivedRequest[] = [];
  const modelRequests: ReceivedRequest[] = [];

  async function replyTo(incoming: IncomingMessage): Promise<Reply> {
    const { method, url = '/', headers } = incoming;
    const route = `${method} ${url.split('?')[0]}`;
    if (method === 'OPTIONS') return { status: 204, raw: [] };
    if (route === 'GET /v1/models') {
      modelRequests.push({ url, headers, body: undefined });
      return Array.isArray(models)
        ? { json: { object: 'list', data: models.map((id) => ({ id })) } }
        : models;
    }
    if (!COMPLETION_ROUTE.test(route)) return NOT_FOUND;
    const sent = await text(incoming);
    const request = { url, headers, body: JSON.parse(sent), text: sent };
    const number = requests.push(request) - 1;
    const reply = typeof replies === 'function' ? await replies(request, number) : replies[number];
    if (!reply) return NO_REPLY_LEFT;
    return reply.whole && !request.body.stream ? { ...reply, sse: undefined, json: reply.whole } : reply;
  }

  const server = createServer(async (incoming, response) => {
    if (cors) allowCrossOrigin(incoming, response);
    const reply = await replyTo(incoming).catch((error) => ({
      status: 400,
      json: { error: { message: `The test endpoint failed: ${error}` } },
    }));
    await send(reply, response);
  });
  const listening = await listen(server);
  return { ...listening, baseUrl: `${listening.origin}/v1`, requests, modelRequests };
}

function allowCrossOrigin({ headers }: IncomingMessage, response: ServerResponse) {
  response.setHeader('access-control-allow-origin', '*');
  const requested = headers['access-control-request-headers'];
  if (requested) response.setHeader('access-control-allow-headers', requested);
}

/** The pieces in which a reply's body is written. */
export function bodyPieces({ json, sse, raw, byteChunks }: Reply): Buffer[] {
  const events = sse?.map((data) => `data: ${typeof data === 'string' ? data : JSON.stringify(data)}\n\n`);
  const pieces = (raw ?? events ?? (json === undefined ? [] : [JSON.stringify(json)])).map((piece) =>
    Buffer.from(piece),
  );
  if (!byteChunks) return pieces;
  const body = Buffer.concat(pieces);
  const chunks = [];
  for (let at = 0; at < body.length; at += byteChunks) chunks.push(body.subarray(at, at + byteChunks));
  return chunks;
}

function replyHeaders({ sse, headers }: Reply): Record<string, string> {
  return { 'content-type': sse ? 'text/event-stream' : 'application/json', ...headers };
}

async function send(reply: Reply, response: ServerResponse) {
  response.writeHead(reply.status ?? 200, replyHeaders(reply)).flushHeaders();
  for (const piece of bodyPieces(reply)) {
    response.write(piece);
    // Without a pause the pieces would reach the client as one.
    if (reply.raw || reply.byteChunks) await sleep(1);
  }
  if (reply.hold) return;
  if (!reply.cut) return void response.end();
  // A client discards what it has not yet read when its connection breaks.
  await sleep(50);
  response.destroy();
}

/** One event of a streamed chat reply. */
export const chunk = (delta: object, finishReason: string | null = null) => ({
  choices: [{ index: 0, delta, finish_reason: finishReason }],
});

/** A chat reply, as these deltas or as this one message. */
export const replyOf = (deltas: object[], message: object, finishReason: string): Reply => ({
  sse: [...deltas.map((delta) => chunk(delta)), chunk({}, finishReason), '[DONE]'],
  whole: {
    choices: [
      { index: 0, message: { role: 'assistant', content: null, ...message }, finish_reason: finishReason },
    ],
  },
});

/** A chat reply of text. Streamed, it has one event for each piece. */
export function says(text: string | string[]): Reply {
  const pieces = [text].flat();
  const deltas = pieces.map((content, index) => ({ ...(!index && { role: 'assistant' }), content }));
  return replyOf(deltas, { content: pieces.join('') }, 'stop');
}

let callsMade = 0;

/** A chat reply that calls tools. `args` given as a string is sent as it is. */
export function asks(calls: { name: string; args?: object | string; id?: string }[]): Reply {
  const made = calls.map(({ name, args = {}, id = `call_${++callsMade}` }) => ({
    id,
    type: 'function',
    function: { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) },
  }));
  const deltas = made.map((call, index) => ({ role: 'assistant', tool_calls: [{ index, ...call }] }));
  return replyOf(deltas, { tool_calls: made }, 'tool_calls');
}
