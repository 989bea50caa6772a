import { compact } from '../../../kernel/json';
import { MAX_WAITS, type Wait } from '../../../kernel/script/graph';
import type { GraphEvent } from '../../../kernel/script/graph-event';
import { shorten } from '../../../ui/format';

const MAX_VALUE_LENGTH = 20_000;
const MAX_NAME_LENGTH = 200;
const MAX_DEPTH = 20;
/** Of open runs, open visits and waiting threads, each. */
const MAX_TRACKED = 10_000;

interface Run {
  /** The graph and thread of the outermost run, which is what a script resumes. */
  key: string;
  thread?: string;
  parent?: Visit;
}

interface Visit {
  run: Run;
  nodes: string[];
  parent?: Visit;
  /** An interrupt rises through every visit around it, and only the innermost is to be named. */
  hasInnerWait?: boolean;
}

function put<Key, Value>(map: Map<Key, Value>, key: Key, value: Value): void {
  if (map.size < MAX_TRACKED) map.set(key, value);
}

const within = (parent: Visit | undefined, node: string): string[] =>
  [...(parent?.nodes ?? []), shorten(node, MAX_NAME_LENGTH)].slice(-MAX_DEPTH);

/** Knows which interrupts have not been resumed, however long the script runs. */
export class WaitTracker {
  readonly #runs = new Map<number, Run>();
  readonly #visits = new Map<number, Visit>();
  readonly #waits = new Map<string, Wait[]>();

  get waits(): Wait[] {
    return [...this.#waits.values()].flat().slice(0, MAX_WAITS);
  }

  add(event: GraphEvent): void {
    if (event.kind === 'start') this.#start(event);
    else if (event.kind === 'enter') this.#enter(event);
    else if (event.kind === 'leave') this.#leave(event);
    else this.#end(event);
  }

  #start({ run, graph, thread, parent: parentId = NaN }: GraphEvent & { kind: 'start' }): void {
    const parent = this.#visits.get(parentId);
    if (parent) return put(this.#runs, run, { ...parent.run, parent });
    const key = JSON.stringify([graph.name, graph.nodes, thread]);
    this.#waits.delete(key);
    put(this.#runs, run, { key, thread: thread && shorten(thread, MAX_NAME_LENGTH) });
  }

  #enter({ run: runId, visit, node, caller = NaN }: GraphEvent & { kind: 'enter' }): void {
    const run = this.#runs.get(runId);
    const parent = this.#visits.get(caller) ?? run?.parent;
    if (run) put(this.#visits, visit, { run, parent, nodes: within(parent, node) });
  }

  #leave({ visit: visitId, outcome, value }: GraphEvent & { kind: 'leave' }): void {
    const visit = this.#visits.get(visitId);
    this.#visits.delete(visitId);
    if (!visit || outcome !== 'waiting') return;
    if (visit.parent) visit.parent.hasInnerWait = true;
    if (visit.hasInnerWait) return;
    this.#note(visit.run, {
      nodes: visit.nodes,
      when: 'inside',
      value: value && shorten(value, MAX_VALUE_LENGTH),
    });
  }

  #end(event: GraphEvent & { kind: 'end' }): void {
    const run = this.#runs.get(event.run);
    this.#runs.delete(event.run);
    if (!run) return;
    if (!run.parent && event.outcome !== 'waiting') this.#waits.delete(run.key);
    for (const when of ['before', 'after'] as const)
      for (const node of event[when] ?? []) {
        if (run.parent) run.parent.hasInnerWait = true;
        this.#note(run, { nodes: within(run.parent, node), when });
      }
  }

  #note({ key, thread }: Run, wait: Wait): void {
    const waits = this.#waits.get(key) ?? [];
    if (waits.length < MAX_WAITS) put(this.#waits, key, [...waits, compact({ ...wait, thread })]);
  }
}
