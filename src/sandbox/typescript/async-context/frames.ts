// A frame holds every AsyncLocalStorage's store. Whatever goes on later sets the frame that it began in.

export type Frame = ReadonlyMap<object, unknown>;

/** `rewrite.ts` makes this variable. It is global so that every bundle has the same one. */
const shared = globalThis as unknown as { __toolglassFrame?: Frame };

export const currentFrame = (): Frame => shared.__toolglassFrame ?? new Map();

export function enterFrame(frame: Frame = new Map()): void {
  shared.__toolglassFrame = frame;
}

export function inFrame<T>(frame: Frame, run: () => T): T {
  const outer = currentFrame();
  enterFrame(frame);
  try {
    return run();
  } finally {
    enterFrame(outer);
  }
}

/** Anything but a function is given back as it is. */
export function bound<T>(callback: T): T {
  if (typeof callback !== 'function') return callback;
  const frame = currentFrame();
  return function (this: unknown, ...args: unknown[]): unknown {
    return inFrame(frame, () => Reflect.apply(callback, this, args));
  } as T;
}

/** The browser calls a stream's source, sink or transformer from promises of its own. */
function boundMethods(source: unknown): unknown {
  if (typeof source !== 'object' || source === null) return source;
  const get = (_: object, name: string | symbol): unknown => {
    const value: unknown = Reflect.get(source, name);
    return typeof value === 'function' ? bound(value.bind(source)) : value;
  };
  return new Proxy({}, { get });
}

export function bindCallbacks(): void {
  const { then } = Promise.prototype;
  Promise.prototype.then = function (this: Promise<unknown>, onValue, onError) {
    return then.call(this, bound(onValue), bound(onError));
  } as typeof then;
  for (const name of ['setTimeout', 'setInterval', 'queueMicrotask'] as const) {
    const start: (callback: never, ...rest: never[]) => unknown = globalThis[name].bind(globalThis);
    Reflect.set(globalThis, name, (callback: never, ...rest: never[]) => start(bound(callback), ...rest));
  }
  for (const name of ['ReadableStream', 'WritableStream', 'TransformStream'] as const) {
    const construct = (kind: new () => object, [source, ...rest]: unknown[], target: () => void): object =>
      Reflect.construct(kind, [boundMethods(source), ...rest], target);
    Reflect.set(globalThis, name, new Proxy(globalThis[name], { construct }));
  }
}
