// page → host.html → sandboxed srcdoc frame (opaque origin, no network) → Worker.
// A srcdoc frame inherits its parent's CSP. `host.html` stands between, so that the page's own can be strict.

const SANDBOX_CSP = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

// A classic worker, because module workers from blobs do not start in Chromium's opaque origins.
const SANDBOX_PAGE = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${SANDBOX_CSP}">
<script>
  addEventListener('message', ({ data, ports }) => {
    self.worker = new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' })));
    worker.onerror = (event) => event.preventDefault();
    worker.postMessage(null, ports);
  }, { once: true });
</script>`;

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
    Object.assign(document.createElement('iframe'), { src: 'host.html', hidden: true }),
    document.body,
  );
  const frame = await host;
  if (frame.contentDocument?.documentElement.id === 'sandbox-host') return frame.contentDocument;
  frame.remove();
  host = undefined;
  throw new Error('host.html could not be loaded');
}

export async function openSandboxFrame(): Promise<SandboxFrame> {
  const [parent, { default: runtime }] = await Promise.all([
    hostDocument(),
    import('virtual:sandbox-runtime'),
  ]);
  const frame = parent.createElement('iframe');
  frame.sandbox.add('allow-scripts');
  frame.srcdoc = SANDBOX_PAGE;
  await attach(frame, parent.body);

  const { port1, port2 } = new MessageChannel();
  frame.contentWindow?.postMessage(runtime, '*', [port2]);
  return {
    port: port1,
    destroy() {
      port1.close();
      frame.remove();
    },
  };
}
