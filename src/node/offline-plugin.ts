import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';
import { EXTRAS_ELEMENT, WORKER_FILE, type ExtraFiles, type SiteFile } from '../platform/offline/caches.ts';

const ENTRY = fileURLToPath(new URL('../service-worker/worker.ts', import.meta.url));

function extraFiles(bundle: Rolldown.OutputBundle): ExtraFiles {
  // Not chunks: Monaco's grammar for Python is one, and is also named python-*.
  const assets = Object.values(bundle).filter((file) => file.type === 'asset');
  const matching = (pattern: RegExp): SiteFile[] =>
    assets
      .filter(({ fileName, originalFileNames }) =>
        [fileName, ...originalFileNames].some((name) => pattern.test(name)),
      )
      .map(({ fileName, source }) => ({ url: fileName, bytes: Buffer.byteLength(source) }));
  return {
    python: matching(/^assets\/python-(?!pack-)/),
    'python-packs': matching(/^assets\/python-pack-/),
    sdks: matching(/^assets\/sdks-/),
    'onnx-engine': matching(/\/ort-wasm-.*\.wasm$/),
    engine: matching(/@wllama\/wllama\/.*\.wasm$/),
    'compat-engine': matching(/@wllama\/wllama-compat\/.*\.wasm$/),
  };
}

/** Builds the service worker for the finished site, and tells it and the page which files wait for a first use. */
export function offline(): Plugin {
  return {
    name: 'offline',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler: (_html, { bundle = {} }) => [
        {
          tag: 'script',
          attrs: { id: EXTRAS_ELEMENT, type: 'application/json' },
          children: JSON.stringify(extraFiles(bundle)),
          injectTo: 'head',
        },
      ],
    },
    async writeBundle({ dir = '' }, bundle) {
      const extras = extraFiles(bundle);
      const extraUrls = Object.values(extras).flatMap((files) => files.map(({ url }) => url));
      const publicFiles = readdirSync(this.environment.config.publicDir, { withFileTypes: true })
        .filter((entry) => entry.isFile() && /^[^.].*\.(html|svg|png|webmanifest)$/.test(entry.name))
        .map(({ name }) => name);
      const hash = (url: string): string =>
        createHash('sha256')
          .update(readFileSync(join(dir, url)))
          .digest('hex')
          .slice(0, 16);
      const siteFiles = [...Object.keys(bundle), ...publicFiles]
        .filter((url) => !extraUrls.includes(url))
        .sort()
        // The names in assets/ hold a hash already.
        .map((url) => ({ url, revision: url.startsWith('assets/') ? null : hash(url) }));

      await build({
        configFile: false,
        publicDir: false,
        logLevel: 'error',
        define: { SITE_FILES: JSON.stringify(siteFiles), EXTRA_FILES: JSON.stringify(extras) },
        build: {
          outDir: dir,
          emptyOutDir: false,
          rolldownOptions: { input: ENTRY, output: { format: 'iife', entryFileNames: WORKER_FILE } },
        },
      });
    },
  };
}
