// What the build, the page and the service worker must agree on.
import { scopedName } from '../storage/scope.ts';

/** What is too large to store for every visitor. A browser needs only one of llama.cpp's two builds. */
export const EXTRAS = ['python', 'python-packs', 'sdks', 'onnx-engine', 'engine', 'compat-engine'] as const;
export type Extra = (typeof EXTRAS)[number];

/** Each file of these is of use without the others, so using one does not store them all. */
export const isPiecemeal = (extra: Extra): boolean => extra === 'python-packs';

export interface SiteFile {
  /** Relative to the page. */
  url: string;
  bytes: number;
}

export type ExtraFiles = Record<Extra, SiteFile[]>;

/** The element of index.html that holds its build's `ExtraFiles`. */
export const EXTRAS_ELEMENT = 'extra-files';
export const WORKER_FILE = 'sw.js';
/** The frame that holds the in-page model. */
export const ENGINE_FRAME = 'engine.html';
/** The query with which a frame asks the worker for cross-origin isolation. */
export const ISOLATED = '?isolated';

export const cacheName = (content: Extra | 'site' | 'config'): string => scopedName(`cache:${content}`);

export const absoluteUrl = (url: string): string => new URL(url, location.href).href;

export const storedUrls = async (cache: Cache): Promise<string[]> =>
  (await cache.keys()).map(({ url }) => url);

export async function missingFiles(extra: Extra, files: SiteFile[]): Promise<SiteFile[]> {
  const stored = await storedUrls(await caches.open(cacheName(extra)));
  return files.filter(({ url }) => !stored.includes(absoluteUrl(url)));
}
