// Stands in for LangSmith's client, which LangChain makes even with tracing off. Nothing is traced from here.

function refuse(): never {
  throw new Error('LangSmith cannot be used in Toolglass.');
}

/** What other code looks for in any object. */
const PROBED = /^(then|toJSON|lc_.*)$/;

export class Client {
  constructor() {
    return new Proxy(this, {
      get: (own, name) =>
        typeof name === 'symbol' || name in own || PROBED.test(name) ? Reflect.get(own, name) : refuse,
    });
  }

  async awaitPendingTraceBatches(): Promise<void> {
    // There never are any.
  }
}
