// page → host.html → sandboxed srcdoc frame (opaque origin).
// A srcdoc frame inherits its parent's CSP. `host.html` stands between, so that the page's own can be strict.

const ROLL_CALL_MS = 3000;

function attach(frame: HTMLIFrameElement, parent: HTMLElement): Promise<HTMLIFrameElement> {
  return new Promise((resolve) => {
    frame.addEventListener('load', () => resolve(frame), { once: true });
    parent.append(frame);
  });
}

/** Frames with no origin, and so with no storage or cookies. */
export class OpaqueFrames {
  /** They hear of a crash, which takes all opaque frames down together. */
  readonly crashListeners = new Set<() => void>();
  #host: Promise<HTMLIFrameElement> | undefined;

  async hostDocument(): Promise<Document> {
    this.#host ??= attach(
      Object.assign(document.createElement('iframe'), {
        src: 'host.html',
        hidden: true,
      }),
      document.body,
    );
    const frame = await this.#host;
    if (frame.contentDocument?.documentElement.id === 'sandbox-host') return frame.contentDocument;
    frame.remove();
    this.#host = undefined;
    throw new Error('host.html could not be loaded');
  }

  /** `allow` is the frame's permissions policy. */
  async open(page: string, allow = ''): Promise<HTMLIFrameElement> {
    const parent = await this.hostDocument();
    const frame = Object.assign(parent.createElement('iframe'), { srcdoc: page, allow });
    frame.sandbox.add('allow-scripts');
    return attach(frame, parent.body);
  }

  /**
   * Where opaque frames have a process of their own, running out of memory ends it with no event.
   * A living tools frame answers an empty message, however busy its worker is.
   */
  async hasCrashed(frame: HTMLIFrameElement): Promise<boolean> {
    const { port1, port2 } = new MessageChannel();
    const isSilent = await new Promise<boolean>((resolve) => {
      port1.onmessage = () => resolve(false);
      setTimeout(resolve, ROLL_CALL_MS, true);
      frame.contentWindow?.postMessage(null, '*', [port2]);
    });
    port1.close();
    // A frame that we removed meanwhile is silent too.
    if (!isSilent || !frame.isConnected) return false;
    for (const listener of this.crashListeners) listener();
    return true;
  }
}
