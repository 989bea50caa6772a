import type { AnyNode } from 'acorn';
import { asObject } from '../../kernel/json';

const isNode = (value: unknown): value is AnyNode => typeof asObject(value).type === 'string';

/** The node and all that it holds. */
export function nodesIn(root: AnyNode): AnyNode[] {
  const nodes = [root];
  for (const node of nodes) for (const part of Object.values(node).flat()) if (isNode(part)) nodes.push(part);
  return nodes;
}
