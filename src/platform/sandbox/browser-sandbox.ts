import type { SandboxHost } from './host';
import type { NpmPacks } from './npm-packs';
import type { OpaqueFrames } from './opaque-frames';
import type { PythonFiles } from './python-files';

/** The real host. Each part loads at its first use, so that none is in the first paint. */
export function browserSandbox(fetch: typeof globalThis.fetch): SandboxHost {
  let frames: OpaqueFrames | undefined;
  let npm: NpmPacks | undefined;
  let python: PythonFiles | undefined;
  async function loadFrames(): Promise<OpaqueFrames> {
    const { OpaqueFrames } = await import('./opaque-frames');
    return (frames ??= new OpaqueFrames());
  }
  async function loadPython(): Promise<PythonFiles> {
    const { PythonFiles } = await import('./python-files');
    return (python ??= new PythonFiles(fetch));
  }
  return {
    async openToolsFrame(fetching) {
      const [runtime, { openToolsFrame }] = await Promise.all([
        fetching,
        import('./tools-frame'),
        loadFrames().then((loaded) => loaded.hostDocument()),
      ]);
      return runtime.ok
        ? { ok: true, value: await openToolsFrame(await loadFrames(), runtime.value) }
        : runtime;
    },
    async fetchNpmPacks(packs, onProgress) {
      const { NpmPacks } = await import('./npm-packs');
      return (npm ??= new NpmPacks(fetch)).read(packs, onProgress);
    },
    async openNetworkFrame(origins, onCrash) {
      const { openNetworkFrame } = await import('../network/network-frame');
      return openNetworkFrame(await loadFrames(), origins, onCrash);
    },
    fetchPython: async (onDownload) => (await loadPython()).read(onDownload),
    fetchPacks: async (packs, onDownload) => (await loadPython()).readPacks(packs, onDownload),
  };
}
