import type { SandboxMessage, Supplied } from '../protocol';

/** The worker's way to the packages that the site serves. Every request shares it. */
export class Supply {
  readonly #post: (message: SandboxMessage) => void;
  readonly #wants = new Map<number, (result: Supplied['result']) => void>();
  #lastId = 0;

  constructor(post: (message: SandboxMessage) => void) {
    this.#post = post;
  }

  fetch(packs: string[]): Promise<Supplied['result']> {
    const wantId = ++this.#lastId;
    this.#post({ type: 'wants', wantId, packs });
    return new Promise((resolve) => this.#wants.set(wantId, resolve));
  }

  importing(isBusy: boolean): void {
    this.#post({ type: 'importing', isBusy });
  }

  receive({ wantId, result }: Supplied): void {
    this.#wants.get(wantId)?.(result);
    this.#wants.delete(wantId);
  }
}
