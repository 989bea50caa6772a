// page → engine.html → worker. Threads need an isolated document, and a frame can be one while its page is not.
import { absoluteUrl, ENGINE_FRAME, ISOLATED } from '../../platform/offline/caches';
import { workerAboutToStart } from '../../platform/offline/service-worker';
import type { EngineLine } from './engine-client';
import workerUrl from './worker/engine.worker?worker&url';

export async function openEngineFrame({ document, location }: Window): Promise<EngineLine> {
  await workerAboutToStart();
  const frame = Object.assign(document.createElement('iframe'), {
    src: ENGINE_FRAME + ISOLATED,
    hidden: true,
  });
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  const { port1, port2 } = new MessageChannel();
  frame.contentWindow?.postMessage(absoluteUrl(workerUrl), location.origin, [port2]);
  return { port: port1, close: () => frame.remove() };
}
