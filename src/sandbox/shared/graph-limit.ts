import { MAX_EDGES, MAX_NODES } from '../../kernel/script/graph';
import type { GraphEvent } from '../../kernel/script/graph-event';

const listed = (nodes: string[] | undefined): string[] | undefined =>
  nodes && [...new Set(nodes)].slice(0, MAX_NODES);

/** The page ends a sandbox whose lists are too long. A graph of this size is not drawn anyway. */
export function withinGraphLimits(event: GraphEvent): GraphEvent {
  if (event.kind === 'enter') return event;
  if (event.kind === 'leave') return { ...event, next: listed(event.next) };
  if (event.kind === 'end') return { ...event, before: listed(event.before), after: listed(event.after) };
  const { name, nodes, edges } = event.graph;
  return { ...event, graph: { name, nodes: nodes.slice(0, MAX_NODES), edges: edges.slice(0, MAX_EDGES) } };
}
