// What the panel says of graphs and runs.
import { START, END, type Graph } from '../../../kernel/script/graph';
import { shorten } from '../../../ui/format';
import type { NodeState, Replay, RunView } from './replay';
import type { en } from './strings';

type Words = typeof en;

/** What LangGraph calls a graph that was given no name. */
const NO_NAME = /^(LangGraph|Compiled\w*Graph|)$/;
const AGENT_NODES = [START, END, 'model', 'model_request', 'agent', 'tools'];

/** Whether it is only the loop between a model and its tools, which the trace already shows. */
export const isStockAgent = ({ nodes }: Graph): boolean => nodes.every((node) => AGENT_NODES.includes(node));

export function titleOf(graph: Graph, index: number, whole: Replay, words: Words): string {
  if (!NO_NAME.test(graph.name)) return shorten(graph.name, 60);
  const host = whole.latest.get(index)?.parent?.node;
  return host === undefined ? words.numbered(index + 1) : words.inside(shorten(host, 60));
}

/** `isOver` means that nothing came after, so a node that was never left was cut short. */
export function statusOf(run: RunView, isOver: boolean, words: Words): { text: string; state?: NodeState } {
  for (const state of ['running', 'waiting', 'failed'] as const) {
    const nodes = run.nodesThatAre(state);
    // A node's error may have been handled.
    if (!nodes.length || (state === 'failed' && run.outcome === 'done')) continue;
    const say = words.now[state === 'running' && isOver ? 'stopped' : state];
    return { text: say(shorten(nodes.join(', '), 200)), state };
  }
  if (!run.outcome) return { text: '' };
  return { text: words.outcomes[run.outcome], state: run.outcome === 'done' ? undefined : run.outcome };
}
