import type { Program } from 'acorn';
import { parseAst } from 'vite';
import { carryFrames } from '../sandbox/typescript/async-context/rewrite.ts';

/** A bundle for the TypeScript sandbox, whose AsyncLocalStorage can follow only the `await`s that are rewritten. */
export const withAsyncContext = (code: string): string =>
  carryFrames(code, parseAst(code) as unknown as Program);
