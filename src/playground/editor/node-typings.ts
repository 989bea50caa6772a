// Declarations of the built-in modules that `sandbox/typescript` provides. Node's own would promise much more.
const SHARED = `
type Encoding = 'utf8' | 'utf-8' | 'base64';
type WriteOptions = Encoding | { encoding?: Encoding; flag?: 'w' | 'a' | 'wx' | 'ax' };
interface Buffer extends Uint8Array<ArrayBuffer> { toString(encoding?: Encoding): string }
interface Kind { isFile(): boolean; isDirectory(): boolean; isSymbolicLink(): boolean }
export interface Stats extends Kind { size: number }
export interface Dirent extends Kind { name: string; parentPath: string }`;

const SIGNATURES: [name: string, parameters: string, result?: string][] = [
  ['readFile', 'path: string, options: Encoding | { encoding: Encoding }', 'string'],
  ['readFile', 'path: string', 'Buffer'],
  ['writeFile', 'path: string, data: string | Uint8Array, options?: WriteOptions'],
  ['appendFile', 'path: string, data: string | Uint8Array, options?: WriteOptions'],
  ['readdir', 'path: string, options: { withFileTypes: true; recursive?: boolean }', 'Dirent[]'],
  ['readdir', "path: string, options?: { recursive?: boolean; encoding?: 'utf8' | 'utf-8' }", 'string[]'],
  ['stat', 'path: string', 'Stats'],
  ['stat', 'path: string, options: { throwIfNoEntry: boolean }', 'Stats | undefined'],
  ['lstat', 'path: string', 'Stats'],
  ['access', 'path: string'],
  ['mkdir', 'path: string, options?: { recursive?: boolean }'],
  ['rename', 'oldPath: string, newPath: string'],
  ['copyFile', 'source: string, destination: string'],
  ['unlink', 'path: string'],
  ['rm', 'path: string, options?: { recursive?: boolean; force?: boolean }'],
  ['rmdir', 'path: string'],
];

const functions = (suffix: string, wrap: (type: string) => string): string =>
  SIGNATURES.map(
    ([name, parameters, result = 'void']) =>
      `export function ${name}${suffix}(${parameters}): ${wrap(result)};`,
  ).join('\n');

const readline = (question: string): string => `
export interface Interface extends AsyncIterable<string> {
  question${question};
  prompt(): void;
  setPrompt(prompt: string): void;
  on(event: string, listener: (line: string) => void): this;
  once(event: string, listener: (line: string) => void): this;
  off(event: string, listener: (line: string) => void): this;
  close(): void;
}
export function createInterface(options: { input: object; output?: object; prompt?: string; terminal?: boolean }): Interface;`;

const MODULES = {
  crypto: 'export function randomUUID(): string;',
  readline: readline('(query: string, answer: (line: string) => void): void'),
  'readline/promises': readline('(query: string): Promise<string>'),
  'timers/promises': 'export function setTimeout<T = void>(ms?: number, value?: T): Promise<T>;',
  util: `
export function inspect(value: unknown, ...options: unknown[]): string;
export function format(...values: unknown[]): string;
export function formatWithOptions(options: object, ...values: unknown[]): string;`,
  async_hooks: `
export class AsyncLocalStorage<T> {
  constructor(options?: { name?: string; defaultValue?: T });
  static bind<F extends (...args: never[]) => unknown>(run: F): F;
  static snapshot(): <A extends unknown[], R>(run: (...args: A) => R, ...args: A) => R;
  getStore(): T | undefined;
  run<A extends unknown[], R>(store: T, run: (...args: A) => R, ...args: A): R;
  exit<A extends unknown[], R>(run: (...args: A) => R, ...args: A): R;
  enterWith(store: T): void;
  disable(): void;
}`,
  'fs/promises': SHARED + functions('', (type) => `Promise<${type}>`),
  fs: `${SHARED}${functions('Sync', String)}
export function existsSync(path: string): boolean;
export const promises: typeof import('fs/promises');`,
  path: `
interface ParsedPath { root: string; dir: string; base: string; name: string; ext: string }
export const sep: string;
export function join(...parts: string[]): string;
export function resolve(...parts: string[]): string;
export function relative(from: string, to: string): string;
export function normalize(path: string): string;
export function dirname(path: string): string;
export function basename(path: string, suffix?: string): string;
export function extname(path: string): string;
export function isAbsolute(path: string): boolean;
export function parse(path: string): ParsedPath;
export function format(path: Partial<ParsedPath>): string;`,
};

/** These are a function or an object, which `export *` cannot pass on. */
const VALUES = {
  assert: `
function assert(value: unknown, message?: string | Error): asserts value;
namespace assert {
  class AssertionError extends Error {}
  function ok(value: unknown, message?: string | Error): asserts value;
  function fail(message?: string | Error): never;
  function strictEqual<T>(actual: unknown, expected: T, message?: string | Error): asserts actual is T;
  function deepStrictEqual<T>(actual: unknown, expected: T, message?: string | Error): asserts actual is T;
  function notStrictEqual(actual: unknown, expected: unknown, message?: string | Error): void;
}`,
  process: '',
};

export const NODE_TYPINGS = [
  ...Object.entries(MODULES).map(
    ([name, body]) => `
declare module '${name}' {${body}}
declare module 'node:${name}' { export * from '${name}'; }`,
  ),
  ...Object.entries(VALUES).flatMap(([name, body]) =>
    [name, `node:${name}`].map((specifier) => `\ndeclare module '${specifier}' {${body} export = ${name}; }`),
  ),
].join('');
