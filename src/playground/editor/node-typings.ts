// Declarations of what `sandbox/typescript/folder` provides. Node's own would promise much more.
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

const MODULES = {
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

export const NODE_TYPINGS = Object.entries(MODULES)
  .map(
    ([name, body]) => `
declare module '${name}' {${body}}
declare module 'node:${name}' { export * from '${name}'; }`,
  )
  .join('');
