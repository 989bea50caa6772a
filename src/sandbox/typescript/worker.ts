// The sandbox's entry. It is bundled into one classic script, which the page posts into the frame as text.
import type { Log } from '../../core/step';
import { MAX_LOG_LENGTH, MAX_LOG_LINES, type SandboxMessage, type SandboxRequest } from '../protocol';
import { Activity } from './activity';
import { show } from './exception';
import { invokeTool } from './invoke-tool';
import { loadTools, type LangChainTool } from './load-tools';

const CONSOLE_LEVELS: Record<string, Log['level']> = {
  log: 'log',
  info: 'log',
  debug: 'log',
  dir: 'log',
  table: 'log',
  warn: 'warn',
  error: 'error',
};

function serve(port: MessagePort): void {
  const post: (message: SandboxMessage) => void = port.postMessage.bind(port);
  const activity = new Activity((id) => post({ type: 'running', id }));
  /** For each unfinished request, the lines that it has printed. */
  const printed = new Map<number, number>();
  let tools: LangChainTool[] = [];
  let latestLoad = 0;

  function print(level: Log['level'], values: unknown[]): void {
    const id = activity.current;
    const count = printed.get(id);
    if (count === undefined || count > MAX_LOG_LINES) return;
    printed.set(id, count + 1);
    const text = count < MAX_LOG_LINES ? values.map(show).join(' ') : '…';
    post({
      type: 'log',
      id,
      log: { level, text: text.length > MAX_LOG_LENGTH ? `${text.slice(0, MAX_LOG_LENGTH)}…` : text },
    });
  }

  for (const [method, level] of Object.entries(CONSOLE_LEVELS)) {
    Object.assign(console, { [method]: (...values: unknown[]) => print(level, values) });
  }
  self.addEventListener('error', (event) => {
    event.preventDefault();
    print('error', ['Uncaught', event.error]);
  });
  self.addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    print('error', ['Uncaught (in promise)', event.reason]);
  });

  async function answer(request: SandboxRequest): Promise<SandboxMessage> {
    const { id } = request;
    if (request.type === 'ping') return { type: 'pong', id };
    activity.enter(id);
    if (request.type === 'call') {
      const { name, callId, args } = request;
      const tool = tools.find((candidate) => candidate.name === name);
      const detail = tools.map((known) => known.name).join(', ');
      const outcome = tool
        ? await invokeTool(tool, callId, args)
        : { failure: { code: 'unknown-tool' as const, subject: name, detail } };
      return { type: 'result', id, outcome };
    }
    latestLoad = id;
    activity.clearTimersExcept(new Set(printed.keys()));
    const loaded = await loadTools(request.files);
    if (latestLoad === id) tools = [...loaded.tools.keys()];
    return { type: 'loaded', id, tools: [...loaded.tools.values()], failures: loaded.failures };
  }

  port.onmessage = async ({ data: request }: MessageEvent<SandboxRequest>) => {
    printed.set(request.id, 0);
    post(await answer(request));
    printed.delete(request.id);
  };
  post({ type: 'ready' });
}

self.addEventListener('message', ({ ports: [port] }) => port && serve(port), { once: true });

// The frame's CSP is what keeps the network out. This only puts the reason into the error.
self.fetch = () => Promise.reject(new TypeError('Tools have no network access in the Toolglass sandbox.'));
