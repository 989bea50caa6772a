// A browser has no hook for `await`, so each one is made to take its frame along. The functions stay native,
// which keeps their order of events and their stack traces. The build does this to packages, `compile` to files.
import type { AnyNode, Program } from 'acorn';

const NOW = '__toolglassFrame';
const RESUME = '__toolglassResume';
/** Each async function's frame when it last waited. */
const LEFT = '__toolglassLeft';
const SAVE = `${LEFT}=${NOW}`;

/** What rewritten code needs before it runs. `frames.ts` reads and sets the same variable. */
const PRELUDE = `;globalThis.${NOW}??=new Map;globalThis.${RESUME}??=(f,v)=>(f&&(${NOW}=f),v);`;

const isNode = (value: unknown): value is AnyNode => typeof (value as AnyNode | null)?.type === 'string';

interface Scope {
  waits: number;
  isAsync: boolean;
  /** An arrow function that is one expression can declare nothing, and has no `catch` that would need it. */
  save: string;
}

/** Adds no line. */
export function carryFrames(code: string, program: Program): string {
  const insertions: { at: number; text: string; order: number }[] = [];
  // At one position, whatever ends goes before whatever begins, and the inner ends first and begins last.
  const open = (at: number, depth: number, text: string): void =>
    void insertions.push({ at, text, order: depth });
  const close = (at: number, depth: number, text: string): void =>
    void insertions.push({ at, text, order: -depth });
  const restore = `${RESUME}(${LEFT});`;

  function visit(node: AnyNode, outer: Scope, depth: number, labelsStart?: number): void {
    const wrap = ({ start, end }: AnyNode, before: string, after: string, level = depth): void => {
      open(start, level, before);
      close(end, level, after);
    };
    const body = 'params' in node ? node.body : undefined;
    const scope =
      'params' in node && body
        ? { waits: 0, isAsync: node.async, save: body.type === 'BlockStatement' ? SAVE : NOW }
        : outer;
    const waitsBefore = scope.waits;
    const start = labelsStart ?? node.start;
    for (const value of Object.values(node))
      for (const child of Array.isArray(value) ? value : [value])
        if (isNode(child))
          visit(child, scope, depth + 2, node.type === 'LabeledStatement' ? start : undefined);

    if (
      node.type === 'AwaitExpression' ||
      (node.type === 'YieldExpression' && node.delegate && scope.isAsync)
    ) {
      scope.waits++;
      wrap(node, `${RESUME}(${scope.save},`, ')');
    } else if (node.type === 'ForOfStatement' && node.await) {
      scope.waits++;
      wrap({ ...node, start }, `try{${scope.save};`, `}finally{${restore}}`);
      wrap(node.body, `{${restore}`, '}', depth + 1);
    } else if (scope.waits > waitsBefore && node.type === 'TryStatement') {
      for (const block of [node.handler?.body, node.finalizer])
        if (block) open(block.start + 1, depth, restore);
    } else if (scope.waits > waitsBefore && body?.type === 'BlockStatement') {
      close(body.end - 1, depth, `;var ${LEFT}`);
    }
  }

  visit(program, { waits: 0, isAsync: true, save: SAVE }, 1);
  // After any "use strict", which counts only at the very start.
  open(program.body.find((node) => !('directive' in node && node.directive))?.start ?? 0, 0, PRELUDE);
  insertions.sort((a, b) => a.at - b.at || a.order - b.order);
  const pieces = insertions.map(({ at, text }, index) => text + code.slice(at, insertions[index + 1]?.at));
  return `${code.slice(0, insertions[0]?.at)}${pieces.join('')}\n;var ${LEFT};`;
}
