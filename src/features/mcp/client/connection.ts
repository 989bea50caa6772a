// A server that the user has connected, through any number of sessions. Nothing leaves here with a secret in it.
import type { Failure } from '../../../kernel/failure';
import { compact, errorMessage, type JsonObject } from '../../../kernel/json';
import { maskDeep, masker, type Mask } from '../../../kernel/masking/mask';
import { outcomeOfResult, parametersOf } from '../../../kernel/mcp-result';
import type { CallOptions, ToolOutcome, ToolSpec } from '../../../kernel/tool';
import { MAX_LOG_LINES, MAX_RESULT_LENGTH } from '../../../sandbox/protocol';
import { fullUrl, valueOf, type ServerDraft } from '../address';
import { decoded, type Exchange } from '../schema';
import { diagnose, isTimeout, type Problem } from './problem';
import { isTooLarge, Tape } from './recorder';
import { SdkHttpError, type Tool as ListedTool } from './sdk.apart';
import { Session, type Route } from './session';

export interface ConnectionState {
  status: 'connecting' | 'connected' | 'failed';
  /** Under the server's own names. They stay after a loss, since the next call connects again. */
  tools: (ToolSpec & { listed: JsonObject })[];
  problem?: Problem;
  /** What the server says that it is. */
  about?: { name: string; version: string; protocol: string; transport: Route['transport'] };
  /** All but the calls: the handshake, the lists and the server's notifications. */
  messages: Exchange['messages'];
}

/** A bridge may first have to download its server. */
const PATIENCE_MS = 30_000;
const MAX_DETAIL_LENGTH = 500;

const toSpec = (listed: ListedTool): ConnectionState['tools'][number] =>
  compact({
    name: listed.name,
    description: listed.description ?? listed.title,
    parameters: parametersOf(listed.inputSchema),
    listed,
  });

export class McpConnection {
  state: ConnectionState = { status: 'connecting', tools: [], messages: [] };
  readonly #fetch: Route['fetch'];
  readonly #draft: ServerDraft;
  readonly #onChange: (state: ConnectionState) => void;
  readonly #patienceMs: number;
  readonly #mask: Mask;
  #session: Session | undefined;
  #tape = new Tape();
  #opening: Promise<void> | undefined;
  #listings = 0;
  #listed = 0;
  #isClosed = false;

  constructor(
    fetch: Route['fetch'],
    draft: ServerDraft,
    onChange: (state: ConnectionState) => void,
    patienceMs = PATIENCE_MS,
  ) {
    this.#fetch = fetch;
    this.#draft = draft;
    this.#onChange = onChange;
    this.#patienceMs = patienceMs;
    const { headers, parameters } = draft.secrets;
    this.#mask = masker([
      ...Object.values(headers).map((value) => value.trim().replace(/^(bearer|basic|token)\s+/i, '')),
      ...Object.values(parameters).flatMap((value) => [value, decoded(value)]),
    ]);
  }

  /** Starts a new session. It never rejects: `state` says how it went. */
  open(): Promise<void> {
    return (this.#opening ??= this.#open().finally(() => (this.#opening = undefined)));
  }

  close(): void {
    this.#isClosed = true;
    void this.#session?.close();
  }

  /** A call is never sent twice, unless the server says that it did not know the session. */
  async call(name: string, args: JsonObject, options: CallOptions, timeoutMs: number): Promise<ToolOutcome> {
    const first = await this.#attempt(name, args, options, timeoutMs);
    const { outcome } = first.isSessionGone ? await this.#attempt(name, args, options, timeoutMs) : first;
    return this.#masked(outcome);
  }

  async #attempt(
    name: string,
    args: JsonObject,
    { signal, onLog }: CallOptions,
    timeout: number,
  ): Promise<{ outcome: ToolOutcome; isSessionGone?: boolean }> {
    const server = this.#draft.server.name;
    if (this.state.status !== 'connected' && !this.#isClosed && !signal.aborted)
      await Promise.race([this.open(), new Promise((resolve) => signal.addEventListener('abort', resolve))]);
    const session = this.#session;
    if (signal.aborted) return { outcome: { failure: { code: 'stopped' } } };
    if (!session || !this.#isLive(session))
      return { outcome: { failure: { code: 'mcp-lost', subject: server } } };

    const sent = { ...args };
    const tape = session.recorder.start(sent);
    const mcp = { server, messages: tape.messages };
    let logCount = 0;
    try {
      await session.client.callTool(
        { name, arguments: sent },
        {
          signal,
          timeout,
          headers: session.headersFor(name, args),
          resetTimeoutOnProgress: true,
          onprogress: ({ progress, total, message }) => {
            const text = [total === undefined ? progress : `${progress}/${total}`, message].join(' ').trim();
            if (logCount++ < MAX_LOG_LINES) onLog({ level: 'log', text: this.#short(text) });
          },
        },
      );
      const { result } = tape;
      if (!result)
        return { outcome: { failure: { code: 'result-too-large', amount: MAX_RESULT_LENGTH }, mcp } };
      return { outcome: { ...outcomeOfResult(result, server), mcp } };
    } catch (error) {
      let failure: Failure = signal.aborted
        ? { code: 'stopped' }
        : { code: 'mcp-timeout', subject: server, amount: timeout };
      if (!signal.aborted && !isTimeout(error)) {
        if (error instanceof SdkHttpError || error instanceof TypeError) await session.check();
        failure = this.#isLive(session)
          ? { code: 'mcp-error', subject: server, detail: this.#short(errorMessage(error), 4000) }
          : { code: 'mcp-lost', subject: server };
      }
      const isSessionGone =
        failure.code === 'mcp-lost' && error instanceof SdkHttpError && error.status === 404;
      return { outcome: { failure, mcp }, isSessionGone };
    } finally {
      session.recorder.finish(tape);
    }
  }

  #isLive(session: Session): boolean {
    return session === this.#session && this.state.status === 'connected' && !this.#isClosed;
  }

  async #open(): Promise<void> {
    void this.#session?.close();
    this.#tape = new Tape((body) => this.#masked(body));
    this.#change({ status: 'connecting', problem: undefined });
    const problem = await this.#connect();
    if (problem) this.#fail(problem);
  }

  async #connect(): Promise<Problem | undefined> {
    const { server, secrets } = this.#draft;
    const url = fullUrl(this.#draft);
    if (!url) return { code: 'bad-url' };
    const headers = new Headers();
    for (const name of server.headers ?? []) {
      try {
        headers.set(name, valueOf(secrets.headers, name));
      } catch {
        return { code: 'bad-header', subject: name };
      }
    }

    const guesses: Route['transport'][] = /\/sse\/?$/.test(url.pathname) ? ['sse', 'http'] : ['http', 'sse'];
    let first: Problem | undefined;
    for (const transport of server.transport ? [server.transport] : guesses) {
      if (this.#isClosed) break;
      const problem = await this.#negotiate({
        fetch: this.#fetch,
        url,
        headers,
        transport,
        patienceMs: this.#patienceMs,
      });
      if (!problem) return undefined;
      first ??= problem;
      // A server of the other kind may also refuse the method, or leave CORS out of its 404.
      if (!['not-mcp', 'http', 'cors'].includes(problem.code))
        return problem.code === 'silent' ? first : problem;
    }
    return first;
  }

  /** The client falls back by itself, but not from a server that answers the offer with a 403, a 500 or silence. */
  async #negotiate(route: Omit<Route, 'negotiates'>): Promise<Problem | undefined> {
    const negotiates = route.transport === 'http';
    const problem = await this.#start({ ...route, negotiates });
    if (!problem || !negotiates || this.#session?.hasInitialized || this.#isClosed) return problem;
    const older = await this.#start({ ...route, negotiates: false });
    return older?.code === 'http' ? problem : older;
  }

  async #start(route: Route): Promise<Problem | undefined> {
    const session: Session = (this.#session = new Session(route, {
      onMessage: (sent, body) => {
        if (session !== this.#session) return;
        this.#tape.add(sent, body);
        this.#change({});
      },
      onListChanged: () => void this.#list(session).catch(() => session.check()),
      onLost: (error) => {
        const status = session.evidence.refusal?.status;
        if (session === this.#session)
          this.#fail({ code: status === 401 ? 'unauthorized' : 'lost', detail: errorMessage(error) });
      },
    }));
    try {
      await session.open();
      await this.#list(session);
    } catch (error) {
      const { evidence } = session;
      void session.close();
      return this.#isClosed ? undefined : diagnose(error, route, evidence);
    }
    const { name = '', version = '' } = session.client.getServerVersion() ?? {};
    const protocol = session.client.getNegotiatedProtocolVersion() ?? '';
    this.#change({
      status: 'connected',
      problem: undefined,
      about: this.#masked({ name, version, protocol, transport: route.transport }),
    });
    return undefined;
  }

  async #list(session: Session): Promise<void> {
    const listing = ++this.#listings;
    const tools = await session.listTools();
    if (isTooLarge(tools)) throw new Error('The list of tools is too large.');
    // An answer that comes late must not replace a newer one.
    if (session !== this.#session || listing < this.#listed) return;
    this.#listed = listing;
    const byName = new Map(tools.map((tool) => [tool.name, toSpec(tool)]));
    this.#change({ tools: this.#masked([...byName.values()]) });
  }

  #fail({ detail, ...problem }: Problem): void {
    this.#change({ status: 'failed', problem: { ...problem, detail: detail && this.#short(detail) } });
  }

  #change(changes: Partial<ConnectionState>): void {
    if (this.#isClosed) return;
    this.state = { ...this.state, ...changes, messages: [...this.#tape.messages] };
    this.#onChange(this.state);
  }

  /** Masked first, or the cut could leave half of a secret. */
  #short(text: string, length = MAX_DETAIL_LENGTH): string {
    return this.#masked(text).slice(0, length);
  }

  #masked<T>(value: T): T {
    return maskDeep(value, this.#mask);
  }
}
