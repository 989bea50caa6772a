// Every route names files of this copy, so a copy in one of its folders is left to the network or its own worker.
import { PrecacheController, PrecacheRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import {
  absoluteUrl,
  cacheName,
  ENGINE_FRAME,
  EXTRAS,
  isPiecemeal,
  missingFiles,
  storedUrls,
  type Extra,
  type ExtraFiles,
} from '../platform/offline/caches';
import { CONFIG_URL, configStrategy, storeConfig } from './config';
import { isolation } from './isolation';

declare const self: ServiceWorkerGlobalScope;
// The build fills these in.
declare const SITE_FILES: PrecacheEntry[];
declare const EXTRA_FILES: ExtraFiles;

const FILE_CACHES = (['site', ...EXTRAS] as const).map(cacheName);
const urlsOf = (extra: Extra): string[] => EXTRA_FILES[extra].map(({ url }) => absoluteUrl(url));

const withoutHash = (url: string): string => url.replace(/-\w+\.\w+$/, '');

const site = new PrecacheController({ cacheName: cacheName('site'), plugins: [isolation] });
site.addToCacheList(SITE_FILES);

registerRoute(new PrecacheRoute(site, { ignoreURLParametersMatching: [/.*/], cleanURLs: false }));
registerRoute(({ url }) => url.origin + url.pathname === CONFIG_URL, configStrategy);
for (const extra of EXTRAS) {
  const strategy = new CacheFirst({ cacheName: cacheName(extra), matchOptions: { ignoreVary: true } });
  for (const url of urlsOf(extra)) registerRoute(url, strategy);
}
registerRoute(
  ({ url }) => new URL('.', url).href === absoluteUrl('assets/'),
  ({ request }) => earlierFile(request),
);

self.addEventListener('install', (event) => event.waitUntil(install(event)));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(answerPage(event)));

/** If any step fails, the version before stays in charge, and the browser tries again later. */
async function install(event: ExtendableEvent): Promise<void> {
  await site.install(event);
  for (const extra of EXTRAS) await renew(extra);
  // Open tabs lose nothing by this, since their files stay.
  await self.skipWaiting();
}

/** What worked offline before an update must work after it. */
async function renew(extra: Extra): Promise<void> {
  const cache = await caches.open(cacheName(extra));
  const stored = (await storedUrls(cache)).map(withoutHash);
  if (!stored.length) return;
  const missing = (await missingFiles(extra, EXTRA_FILES[extra])).map(({ url }) => absoluteUrl(url));
  await cache.addAll(missing.filter((url) => !isPiecemeal(extra) || stored.includes(withoutHash(url))));
}

/** A page that has started sends the address of its script, and asks whether it would work offline. */
async function answerPage(event: ExtendableMessageEvent): Promise<void> {
  await storeConfig(event);
  event.ports[0]?.postMessage(await restoreSite().catch(() => false));
  if (site.getCacheKeyForURL(String(event.data))) await deleteEarlierFiles();
}

/** Any other site of the origin can empty our caches. */
async function restoreSite(): Promise<boolean> {
  const cache = await caches.open(cacheName('site'));
  const stored = await storedUrls(cache);
  for (const [url, key] of site.getURLsToCacheKeys()) {
    if (stored.includes(key)) continue;
    const response = await fetch(url, { cache: 'no-cache' });
    if (!response.ok) return false;
    // A copy, because a redirected response may not answer a navigation.
    await cache.put(key, new Response(response.body, response));
  }
  return true;
}

/** A tab left open across an update asks for files that the server no longer has. */
async function earlierFile(request: Request): Promise<Response> {
  for (const name of FILE_CACHES) {
    const stored = await caches.match(request, { cacheName: name, ignoreVary: true });
    if (stored) return stored;
  }
  return fetch(request);
}

/** Only when the page that asks, which is of this version, is the only one open. */
async function deleteEarlierFiles(): Promise<void> {
  const pages = (await self.clients.matchAll()).filter(
    ({ url }) => !['host.html', ENGINE_FRAME].some((frame) => url.startsWith(absoluteUrl(frame))),
  );
  if (pages.length > 1) return;
  const current = new Set([...site.getURLsToCacheKeys().values(), ...EXTRAS.flatMap(urlsOf)]);
  for (const name of FILE_CACHES) {
    const cache = await caches.open(name);
    const unknown = (await storedUrls(cache)).filter((url) => !current.has(url));
    // They may be a later version's.
    if (self.registration.installing ?? self.registration.waiting) return;
    await Promise.all(unknown.map((url) => cache.delete(url, { ignoreVary: true })));
  }
}
