// Stands in for a server's stdio. The page's loop is the client at its other end.
import { asObject, asText, type JsonObject } from '../../../kernel/json';
import type { Channel } from '../../shared/channel';
import { parseExact, stringifyExact } from '../../shared/exact-json';
import { activity } from '../activity';
import { show } from '../exception';

const METHOD_NOT_FOUND = -32601;
const CLOSED = { error: { message: 'The server has closed its connection.' } };

const started = new WeakMap<Channel, PageTransport[]>();

/** Those that this request's code has connected a server to since the last call. */
export const takeStarted = (): PageTransport[] =>
  (activity.channel && started.get(activity.channel)?.splice(0)) ?? [];

export class PageTransport {
  onmessage?: (message: JsonObject) => void;
  onclose?: () => void;
  readonly #waiting = new Map<unknown, (response: JsonObject) => void>();
  #lastId = 0;
  #isClosed = false;

  async start(): Promise<void> {
    const { channel } = activity;
    if (channel) started.set(channel, [...(started.get(channel) ?? []), this]);
    channel?.notify({ notice: 'mcp-server-file', subject: '', detail: '' });
  }

  async send(sent: unknown): Promise<void> {
    const message = parseExact<JsonObject>(stringifyExact(sent) ?? '{}');
    const { id, method, params } = message;
    if (!method) this.#waiting.get(id)?.(message);
    else if (method === 'notifications/message')
      activity.channel?.write('log', `${show(asObject(params).data)}\n`);
    else if (method === 'ping') this.tell({ id, result: {} });
    else if (id !== undefined)
      this.tell({
        id,
        error: { code: METHOD_NOT_FOUND, message: `Toolglass does not answer ${asText(method)}.` },
      });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.onclose?.();
    for (const answer of this.#waiting.values()) answer(CLOSED);
  }

  tell(message: JsonObject): void {
    this.onmessage?.({ jsonrpc: '2.0', ...message });
  }

  /** Gives the result, or else an error's message as that of a failed call. */
  async request(method: string, params: JsonObject): Promise<JsonObject> {
    const id = ++this.#lastId;
    const { result, error } = await new Promise<JsonObject>((resolve) => {
      this.#waiting.set(id, resolve);
      if (this.#isClosed) resolve(CLOSED);
      else this.tell({ id, method, params });
    });
    this.#waiting.delete(id);
    const content = [{ type: 'text', text: asObject(error).message }];
    return error ? { content, isError: true } : asObject(result);
  }
}
