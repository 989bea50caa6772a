import { files, problem } from 'virtual:python-files';
import { fail, succeed, type Result } from '../../kernel/failure';
import { errorMessage } from '../../kernel/json';
import { packArchive, PYTHON_ARCHIVES } from '../../kernel/python-archives';
import type { OnDownload, SandboxHost } from './host';

type File = (typeof files)[number];

const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0);

/** Keeps what it has downloaded, since every timeout and every workspace starts Python again. */
export class PythonFiles {
  readonly #fetch: (url: string) => Promise<Response>;
  readonly #downloads = new Map<File, Promise<Blob>>();
  readonly #received = new Map<File, number>();
  readonly #reports = new Set<() => void>();

  constructor(fetch: typeof globalThis.fetch) {
    // The browser's own refuses to be called as a method.
    this.#fetch = (url) => fetch(url);
  }

  async read(onDownload?: OnDownload): ReturnType<SandboxHost['fetchPython']> {
    if (!files.length) return fail({ code: 'python-missing', detail: problem });
    const result = await this.#read(PYTHON_ARCHIVES, onDownload);
    return result.ok ? succeed(Object.fromEntries(result.value)) : result;
  }

  async readPacks(packs: string[], onDownload?: OnDownload): ReturnType<SandboxHost['fetchPacks']> {
    const report: OnDownload = (progress) => onDownload?.(progress && { ...progress, pack: packs[0] });
    const result = await this.#read(packs.map(packArchive), report);
    return result.ok ? succeed(result.value.map(([, archive]) => archive)) : result;
  }

  async #read(names: readonly string[], onDownload?: OnDownload): Promise<Result<[string, Uint8Array][]>> {
    const wanted = files.filter(({ name }) => names.includes(name));
    const total = sum(wanted.map(({ bytes }) => bytes));
    const report = (): void =>
      onDownload?.({ bytes: sum(wanted.map((file) => this.#received.get(file) ?? 0)), total });
    const unpack = async (file: File): Promise<[string, Uint8Array]> => [
      file.name,
      new Uint8Array(await (await this.#blobOf(file)).arrayBuffer()),
    ];
    this.#reports.add(report);
    report();
    try {
      return succeed(await Promise.all(wanted.map(unpack)));
    } catch (error) {
      return fail({ code: 'python-download', detail: errorMessage(error) });
    } finally {
      this.#reports.delete(report);
    }
  }

  #blobOf(file: File): Promise<Blob> {
    const download =
      this.#downloads.get(file) ??
      this.#download(file).catch((error: unknown) => {
        this.#downloads.delete(file);
        this.#received.delete(file);
        throw error;
      });
    this.#downloads.set(file, download);
    return download;
  }

  async #download(file: File): Promise<Blob> {
    const response = await this.#fetch(file.url);
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status} for ${file.url}`);
    const counter = new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
      transform: (chunk, controller) => {
        this.#received.set(file, (this.#received.get(file) ?? 0) + chunk.length);
        for (const report of this.#reports) report();
        controller.enqueue(chunk);
      },
    });
    return new Response(
      response.body.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip')),
    ).blob();
  }
}
