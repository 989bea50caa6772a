// Works out from a log how its graphs stood at one moment.
import { END, START, type Graph, type GraphLog, type LoggedEvent } from '../../../kernel/script/graph';

export type NodeState = 'running' | 'waiting' | 'failed' | 'visited';

/** LangGraph adds a node of this name, and its owner's, for an `error_handler`. */
const ERROR_HANDLER = '__error_handler__';

export const edgeKey = (from: string, to: string): string => JSON.stringify([from, to]);

/** One run of a graph, with the runs that it resumed. */
export class RunView {
  readonly graph: number;
  readonly counts = new Map<string, number>();
  readonly taken = new Map<string, { from: string; to: string }>();
  readonly #running = new Map<string, number>();
  readonly #marks = new Map<string, 'waiting' | 'failed'>();
  parent: Visit | undefined;
  outcome: 'done' | 'failed' | 'waiting' | undefined;
  /** What it was resumed with. */
  answer: string | undefined;

  constructor(graph: number) {
    this.graph = graph;
  }

  stateOf(node: string): NodeState | undefined {
    if (this.#running.get(node)) return 'running';
    return this.#marks.get(node) ?? (this.counts.has(node) ? 'visited' : undefined);
  }

  nodesThatAre(state: NodeState): string[] {
    const known = new Set([...this.#running.keys(), ...this.#marks.keys()]);
    return [...known].filter((node) => node !== START && this.stateOf(node) === state);
  }

  begin(parent: Visit | undefined, answer: string | undefined): void {
    Object.assign(this, { parent, answer, outcome: undefined });
    this.#marks.clear();
    this.counts.set(START, 1);
  }

  enter(node: string): void {
    if (node === START) return;
    this.counts.set(node, (this.counts.get(node) ?? 0) + 1);
    this.#running.set(node, (this.#running.get(node) ?? 0) + 1);
  }

  leave(node: string, outcome: 'done' | 'failed' | 'waiting'): void {
    if (node !== START) this.#running.set(node, (this.#running.get(node) ?? 1) - 1);
    if (outcome !== 'done') this.mark(node, outcome);
  }

  mark(node: string, state: 'waiting' | 'failed'): void {
    this.#marks.set(node, state);
  }

  take(from: string, to: string): void {
    this.taken.set(edgeKey(from, to), { from, to });
  }
}

interface Visit {
  run: RunView;
  node: string;
  isTask: boolean;
}

export class Replay {
  /** In the order of their start. */
  readonly runs = new Map<number, RunView>();
  /** By graph, the run of it that last did something. */
  readonly latest = new Map<number, RunView>();
  /** By graph, the nodes that have run a graph of their own. */
  readonly hosts = new Map<number, Set<string>>();
  readonly #graphs: Graph[];
  readonly #visits = new Map<number, Visit>();
  #focus: RunView | undefined;

  constructor({ graphs, events }: GraphLog, moment = events.length) {
    this.#graphs = graphs;
    for (const event of events.slice(0, moment)) this.#play(event);
  }

  /** The run in hand, after those that it runs inside. */
  get trail(): RunView[] {
    const trail = new Set<RunView>();
    for (let run = this.#focus; run && !trail.has(run); run = run.parent?.run) trail.add(run);
    return [...trail].reverse();
  }

  #play(event: LoggedEvent): void {
    if (event.kind === 'start') this.#start(event);
    else if (event.kind === 'enter') this.#enter(event);
    else if (event.kind === 'leave') this.#leave(event);
    else this.#end(event);
  }

  #turnTo(run: RunView): void {
    this.#focus = run;
    this.latest.set(run.graph, run);
  }

  #start({
    run: id,
    graph,
    parent: parentId = NaN,
    resumes = NaN,
    answer,
  }: LoggedEvent & { kind: 'start' }): void {
    const edges = this.#graphs[graph]?.edges;
    if (!edges) return;
    const parent = this.#visits.get(parentId);
    const earlier = this.runs.get(resumes);
    const run = earlier?.graph === graph ? earlier : new RunView(graph);
    run.begin(parent, answer);
    this.runs.set(id, run);
    if (parent)
      this.hosts.set(
        parent.run.graph,
        (this.hosts.get(parent.run.graph) ?? new Set<string>()).add(parent.node),
      );
    this.#turnTo(run);
  }

  #enter({ run: id, visit, node, caller: callerId = NaN }: LoggedEvent & { kind: 'enter' }): void {
    const run = this.runs.get(id);
    if (!run) return;
    const caller = this.#visits.get(callerId);
    if (caller) run.take(caller.node, node);
    else if (node.startsWith(ERROR_HANDLER)) run.take(node.slice(ERROR_HANDLER.length), node);
    // An entrypoint has no start node to send the run to it.
    else if (!run.taken.size && node !== START && this.#hasEdge(run, START, node)) run.take(START, node);
    this.#visits.set(visit, { run, node, isTask: !!caller });
    run.enter(node);
    this.#turnTo(run);
  }

  #leave({ visit: id, outcome, next }: LoggedEvent & { kind: 'leave' }): void {
    const visit = this.#visits.get(id);
    if (!visit) return;
    const { run, node, isTask } = visit;
    this.#visits.delete(id);
    run.leave(node, outcome);
    for (const to of next ?? []) run.take(node, to);
    if (next?.length === 0 && !isTask) run.take(node, END);
    // An interrupt or an error rises through the outer graphs, and the eye belongs where it began.
    if (outcome === 'done') this.#turnTo(run);
  }

  #end({ run: id, outcome, before = [], after = [] }: LoggedEvent & { kind: 'end' }): void {
    const run = this.runs.get(id);
    if (!run) return;
    run.outcome = outcome;
    for (const node of [...before, ...after]) run.mark(node, 'waiting');
    if (outcome !== 'done') return;
    if ([...run.taken.values()].some(({ to }) => to === END)) run.counts.set(END, 1);
    this.#turnTo(run.parent?.run ?? run);
  }

  #hasEdge({ graph }: RunView, from: string, to: string): boolean {
    return !!this.#graphs[graph]?.edges.some((edge) => edge.from === from && edge.to === to);
  }
}

/** A graph with what only its runs showed: tasks, and the targets of a router or a Command that names none. */
export function withDiscovered(graph: Graph, runs: RunView[]): Graph {
  const edges = new Map<string, Graph['edges'][number]>();
  for (const edge of graph.edges) {
    const key = edgeKey(edge.from, edge.to);
    const labels = new Set([edges.get(key)?.label, edge.label].filter(Boolean));
    edges.set(key, { ...edge, label: [...labels].join(', ') || undefined });
  }
  for (const [key, edge] of runs.flatMap(({ taken }) => [...taken]))
    if (!edges.has(key)) edges.set(key, { ...edge, isConditional: true });
  const joined = [...edges.values()].flatMap(({ from, to }) => [from, to]);
  const visited = runs.flatMap(({ counts }) => [...counts.keys()]);
  const nodes = new Set([...graph.nodes.filter((node) => node !== END), ...joined, ...visited]);
  return { name: graph.name, nodes: [...nodes], edges: [...edges.values()] };
}

export const isVisit = (event: LoggedEvent): boolean => event.kind === 'enter' && event.node !== START;

/** The moments at which a node has just been entered, and the log's last. */
export function stopsOf({ events }: GraphLog): number[] {
  const entries = events.flatMap((event, index) => (isVisit(event) ? index + 1 : []));
  return [...new Set([...entries, events.length])];
}
