import { fail, succeed, type Result } from '../../kernel/failure';
import { errorMessage } from '../../kernel/json';
import { packagesCuedBy, packagesImportedBy } from '../../kernel/script/npm-packages';
import type { CodeLanguage, SourceFile } from '../../kernel/source-file';
import type { OnDownload, RuntimeFiles, SandboxHost } from './host';
import { packsFor } from './npm-packs';

export interface Runtime {
  fetch: (host: SandboxHost, onDownload?: OnDownload) => Promise<Result<RuntimeFiles>>;
  /** How long an edit waits for the load before it, which may be stuck, before starting a new worker. */
  patienceMs: number;
  /** The npm packages that it takes in as it starts. */
  packages?: string[];
}

function typeScriptWith(names: string[]): Runtime {
  return {
    async fetch(host, onDownload) {
      const { code, packs } = await import('virtual:typescript-runtime');
      const pack = names.join(', ');
      try {
        const chunks = names.length
          ? await host.fetchNpmPacks(packsFor(names, packs), (bytes, total) =>
              onDownload?.({ bytes, total, pack }),
            )
          : {};
        return succeed({ code, payload: { names, chunks } });
      } catch (error) {
        return fail({ code: 'package-download', detail: errorMessage(error) });
      }
    },
    patienceMs: 0,
    packages: names,
  };
}

const PYTHON: Runtime = {
  async fetch(host, onDownload) {
    const [archives, bundle] = await Promise.all([
      host.fetchPython(onDownload),
      import('virtual:sandbox-runtime/python/worker'),
    ]);
    return archives.ok ? succeed({ code: bundle.default, payload: archives.value }) : archives;
  },
  patienceMs: 2000,
};

/** A runtime only grows, so that deleting an import and typing it again restarts nothing. */
export function runtimeFor(language: CodeLanguage, files: SourceFile[], inUse?: Runtime): Runtime {
  if (language === 'python') return PYTHON;
  // A model may be named in one file and used in another.
  const code = files.map(({ source }) => source).join('\n');
  const used = [...packagesImportedBy(code), ...packagesCuedBy(code)].map(({ name }) => name);
  const names = [...new Set([...(inUse?.packages ?? []), ...used])];
  return inUse?.packages?.length === names.length ? inUse : typeScriptWith(names);
}
