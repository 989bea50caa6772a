/** A file of the site that holds texts by name: code for the sandbox, or declarations for the editor. */
export interface Pack {
  url: string;
  bytes: number;
  /** The packages that need it. */
  users: string[];
}

export type Texts = Record<string, string>;

export const packsFor = (names: Iterable<string>, packs: Pack[]): Pack[] => {
  const wanted = new Set(names);
  return packs.filter(({ users }) => users.some((name) => wanted.has(name)));
};

/** Keeps what it has downloaded, since every timeout and every workspace starts the sandbox again. */
export class NpmPacks {
  readonly #fetch: (url: string) => Promise<Response>;
  readonly #downloads = new Map<string, Promise<Texts>>();
  readonly #received = new Map<string, number>();
  readonly #listeners = new Set<() => void>();

  constructor(fetch: (url: string) => Promise<Response>) {
    // The browser's own refuses to be called as a method.
    this.#fetch = (url) => fetch(url);
  }

  /** Progress is told only while something is still to come. */
  async read(packs: Pack[], onProgress?: (bytes: number, total: number) => void): Promise<Texts> {
    const total = packs.reduce((sum, { bytes }) => sum + bytes, 0);
    const received = (): number => packs.reduce((sum, { url }) => sum + (this.#received.get(url) ?? 0), 0);
    const report = (): void => onProgress?.(received(), total);
    if (received() < total) report();
    this.#listeners.add(report);
    try {
      return Object.assign({}, ...(await Promise.all(packs.map(({ url }) => this.#once(url)))));
    } finally {
      this.#listeners.delete(report);
    }
  }

  #once(url: string): Promise<Texts> {
    const download =
      this.#downloads.get(url) ??
      this.#download(url).catch((error: unknown) => {
        this.#downloads.delete(url);
        this.#received.delete(url);
        throw error;
      });
    this.#downloads.set(url, download);
    return download;
  }

  async #download(url: string): Promise<Texts> {
    const response = await this.#fetch(url);
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status} for ${url}`);
    const counter = new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
      transform: (chunk, controller) => {
        this.#received.set(url, (this.#received.get(url) ?? 0) + chunk.length);
        for (const listener of this.#listeners) listener();
        controller.enqueue(chunk);
      },
    });
    return new Response(
      response.body.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip')),
    ).json();
  }
}
