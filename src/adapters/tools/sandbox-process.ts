import { fail, succeed, type Failure, type Result } from '../../core/failure';
import { errorMessage } from '../../core/json';
import type { Log } from '../../core/step';
import {
  MAX_LOG_LINES,
  sandboxMessageSchema,
  type SandboxMessage,
  type SandboxRequest,
} from '../../sandbox/protocol';
import type { SandboxFrame } from './sandbox-frame';

const START_MS = 30_000;
const PING_MS = 150;

type WithoutId<T> = T extends unknown ? Omit<T, 'id'> : never;

export interface RequestOptions {
  timeoutMs: number;
  signal?: AbortSignal;
  onLog?: (log: Log) => void;
}

interface Pending extends RequestOptions {
  deadline: number;
  logCount: number;
  settle: (result: Result<SandboxMessage>) => void;
}

/** One life of the worker. A timeout or a stop ends it, and with it every request that it was serving. */
export class SandboxProcess {
  #ended: Failure | undefined;
  #frame: SandboxFrame | undefined;
  #lastId = 0;
  #runningId = 0;
  #isExpiring = false;
  #stopWaitingForStart: (() => void) | undefined;
  readonly #pending = new Map<number, Pending>();
  readonly #started: Promise<void>;

  constructor(openFrame: () => Promise<SandboxFrame>) {
    this.#started = this.#start(openFrame).catch((error: unknown) =>
      this.end({ code: 'sandbox-failed', detail: errorMessage(error) }),
    );
  }

  get isAlive(): boolean {
    return !this.#ended;
  }

  async request(
    request: WithoutId<SandboxRequest>,
    options: RequestOptions,
  ): Promise<Result<SandboxMessage>> {
    // The clock starts only now: a slow start is not the tool's fault.
    await this.#started;
    const { timeoutMs, signal } = options;
    if (signal?.aborted) return fail({ code: 'stopped' });
    if (this.#ended) return fail(this.#ended);

    const id = ++this.#lastId;
    return new Promise((resolve) => {
      const stop = (): void => this.end({ code: 'sandbox-restarted' });
      const timer = setTimeout(
        () => (request.type === 'ping' ? settle(fail({ code: 'timeout' })) : this.#expire(id)),
        timeoutMs,
      );
      const settle = (result: Result<SandboxMessage>): void => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', stop);
        this.#pending.delete(id);
        resolve(result);
      };
      signal?.addEventListener('abort', stop);
      this.#pending.set(id, { ...options, deadline: performance.now() + timeoutMs, logCount: 0, settle });
      this.#frame?.port.postMessage({ ...request, id });
    });
  }

  end(failure: Failure): void {
    this.#ended ??= failure;
    this.#frame?.destroy();
    this.#stopWaitingForStart?.();
    for (const { settle, signal } of this.#pending.values())
      settle(fail(signal?.aborted ? { code: 'stopped' } : failure));
  }

  async #start(openFrame: () => Promise<SandboxFrame>): Promise<void> {
    const frame = await openFrame();
    this.#frame = frame;
    if (this.#ended) return frame.destroy();
    await new Promise<void>((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error('The worker did not start')), START_MS);
      this.#stopWaitingForStart = () => {
        clearTimeout(timer);
        resolve();
      };
      frame.port.onmessage = ({ data }) => {
        this.#stopWaitingForStart?.();
        this.#receive(data);
      };
    });
  }

  #receive(data: unknown): void {
    const { data: message } = sandboxMessageSchema.safeParse(data);
    if (!message)
      return this.end({ code: 'sandbox-failed', detail: 'The sandbox sent a malformed message.' });
    if (message.type === 'ready') return;
    const pending = this.#pending.get(message.id);
    if (message.type === 'running') this.#runningId = message.id;
    else if (message.type !== 'log') pending?.settle(succeed(message));
    else if (pending && pending.logCount++ <= MAX_LOG_LINES) pending.onLog?.(message.log);
  }

  /** One busy call starves the others, so a passed deadline alone does not say whose fault it is. */
  async #expire(id: number): Promise<void> {
    // A timer may fire a little before the clock agrees, and it will not fire again.
    const expired = this.#pending.get(id);
    if (expired) expired.deadline = 0;
    if (this.#isExpiring) return;
    this.#isExpiring = true;
    const isResponsive = (await this.request({ type: 'ping' }, { timeoutMs: PING_MS })).ok;
    this.#isExpiring = false;

    const overdue = [...this.#pending.values()].filter(({ deadline }) => deadline <= performance.now());
    if (!overdue.length) return;
    const busy = isResponsive ? undefined : this.#pending.get(this.#runningId);
    for (const { settle, timeoutMs } of busy ? [busy] : overdue)
      settle(fail({ code: 'timeout', amount: timeoutMs }));
    this.end({ code: 'sandbox-restarted' });
  }
}
