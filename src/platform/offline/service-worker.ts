// The page's side of the service worker.
import { absoluteUrl, WORKER_FILE } from './caches';
import { entryScript } from './deployment';

/** Plain http has no service workers, and the development server builds none. */
export const canWorkOffline = (): boolean => import.meta.env.PROD && 'serviceWorker' in navigator;

/** Until its own worker is active, a copy in a folder of another copy is controlled by that one's. */
export const isControlled = (): boolean =>
  navigator.serviceWorker.controller?.scriptURL === absoluteUrl(WORKER_FILE);

/** Resolves with whether every file of the site is stored. Rejects where the browser refuses a worker. */
export async function storeSite(): Promise<boolean> {
  const { active, waiting, installing } = await navigator.serviceWorker.register(WORKER_FILE);
  const worker = active ?? waiting ?? installing;
  while (worker?.state !== 'activated') {
    if (!worker || worker.state === 'redundant') return false;
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(absoluteUrl(entryScript()), [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data === true)));
}

const INSTALL_WAIT_MS = 10_000;

/** On a first visit, waits a little for a worker that is still storing the site. */
export async function workerAboutToStart(): Promise<void> {
  if (!canWorkOffline()) return;
  const registration = await navigator.serviceWorker.getRegistration().catch(() => undefined);
  if (!registration || registration.active) return;
  await Promise.race([
    navigator.serviceWorker.ready,
    new Promise((resolve) => setTimeout(resolve, INSTALL_WAIT_MS)),
  ]);
}

export async function fetchUpdate(): Promise<void> {
  await (await navigator.serviceWorker.getRegistration())?.update();
}

/** Projects take turns at a local port, and the stored site must not hide the next one for ever. */
export async function giveUpReusedPort(): Promise<void> {
  if (!['localhost', '127.0.0.1', '[::1]'].includes(location.hostname) || !isControlled()) return;
  const { status, headers } = await fetch(WORKER_FILE, { method: 'HEAD', cache: 'no-store' });
  const isGone = status === 404 || (status === 200 && headers.get('content-type')?.startsWith('text/html'));
  if (isGone) await (await navigator.serviceWorker.getRegistration())?.unregister();
}
