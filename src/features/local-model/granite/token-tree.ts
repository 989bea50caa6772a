/** A token at its place in a text. */
export interface TokenNode {
  readonly id: number;
  readonly position: number;
  readonly parent: TokenNode | undefined;
  readonly children: Map<number, TokenNode>;
  /** Its keys and values, once the model has read it. */
  memory?: Float32Array;
}

/** Every text that was read lately. Texts share the tokens that they begin with, so those are read once. */
export class TokenTree {
  readonly #capacity: number;
  readonly #roots = new Map<number, TokenNode>();
  /** The one used longest ago comes first. A parent is always newer than its children. */
  readonly #byAge = new Set<TokenNode>();

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  /** The nodes for `ids` after `parent`, made where they are missing. */
  path(ids: number[], parent?: TokenNode): TokenNode[] {
    let last = parent;
    const nodes = ids.map((id) => {
      const siblings = last?.children ?? this.#roots;
      last = siblings.get(id) ?? {
        id,
        position: (last?.position ?? -1) + 1,
        parent: last,
        children: new Map(),
      };
      siblings.set(id, last);
      return last;
    });
    for (let node = last; node; node = node.parent) {
      this.#byAge.delete(node);
      this.#byAge.add(node);
    }
    return nodes;
  }

  /** Forgets the oldest tokens that are past the capacity. */
  prune(): void {
    for (const node of this.#byAge) {
      if (this.#byAge.size <= this.#capacity) return;
      this.#byAge.delete(node);
      (node.parent?.children ?? this.#roots).delete(node.id);
    }
  }
}
