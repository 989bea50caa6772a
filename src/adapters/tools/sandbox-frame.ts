// page → host.html → sandboxed srcdoc frame (opaque origin, no network) → Worker.
// A srcdoc frame inherits its parent's CSP. `host.html` stands between, so that the page's own can be strict.

import { succeed, type Result } from '../../core/failure';
import { ISOLATED } from '../offline/caches';

const SANDBOX_CSP =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; worker-src data:";

// Pyodide needs a module worker, and in Chromium's opaque origins those start only from a data: address.
const WORKER = "data:text/javascript,addEventListener('message',({data})=>(0,eval)(data),{once:true})";

const SANDBOX_PAGE = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${SANDBOX_CSP}">
<script>
  addEventListener('message', ({ data, ports }) => {
    self.worker = new Worker("${WORKER}", { type: 'module' });
    worker.onerror = (event) => event.preventDefault();
    worker.postMessage(data.code);
    worker.postMessage(data.payload, ports);
  }, { once: true });
</script>`;

/** All that a worker needs, since it can load nothing itself. */
export interface RuntimeFiles {
  code: string;
  payload?: unknown;
}

export interface SandboxFrame {
  port: MessagePort;
  /** Removing the frame stops busy code at once, which `terminate()` does not. */
  destroy: () => void;
}

function attach(frame: HTMLIFrameElement, parent: HTMLElement): Promise<HTMLIFrameElement> {
  return new Promise((resolve) => {
    frame.addEventListener('load', () => resolve(frame), { once: true });
    parent.append(frame);
  });
}

let host: Promise<HTMLIFrameElement> | undefined;

async function hostDocument(): Promise<Document> {
  host ??= attach(
    Object.assign(document.createElement('iframe'), {
      src: `host.html${crossOriginIsolated ? ISOLATED : ''}`,
      hidden: true,
    }),
    document.body,
  );
  const frame = await host;
  if (frame.contentDocument?.documentElement.id === 'sandbox-host') return frame.contentDocument;
  frame.remove();
  host = undefined;
  throw new Error('host.html could not be loaded');
}

/** A frame with no origin, and so with no storage or cookies. `allow` is its permissions policy. */
export async function openOpaqueFrame(page: string, allow = ''): Promise<HTMLIFrameElement> {
  const parent = await hostDocument();
  const frame = Object.assign(parent.createElement('iframe'), { srcdoc: page, allow });
  frame.sandbox.add('allow-scripts');
  return attach(frame, parent.body);
}

export async function openSandboxFrame(
  fetching: Promise<Result<RuntimeFiles>>,
): Promise<Result<SandboxFrame>> {
  const [runtime] = await Promise.all([fetching, hostDocument()]);
  if (!runtime.ok) return runtime;
  const frame = await openOpaqueFrame(SANDBOX_PAGE);

  const { port1, port2 } = new MessageChannel();
  frame.contentWindow?.postMessage(runtime.value, '*', [port2]);
  return succeed({
    port: port1,
    destroy() {
      port1.close();
      frame.remove();
    },
  });
}
