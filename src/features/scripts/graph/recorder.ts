import { compact } from '../../../kernel/json';
import {
  MAX_GRAPH_EVENTS,
  MAX_GRAPHS,
  type Graph,
  type GraphLog,
  type LoggedEvent,
} from '../../../kernel/script/graph';
import type { GraphEvent } from '../../../kernel/script/graph-event';
import type { ToolUse } from '../../../kernel/script/script';
import type { NewStep } from '../../../kernel/step';
import { shorten } from '../../../ui/format';

const MAX_LOG_LENGTH = 1_000_000;
const MAX_ANSWER_LENGTH = 1000;

/** Makes a bounded log of a script's graph events, and ties each of its steps to a moment in that log. */
export class GraphRecorder {
  readonly #graphs: Graph[] = [];
  readonly #events: LoggedEvent[] = [];
  readonly #moments: number[] = [];
  /** By their JSON, since a script may compile the same graph again and again. */
  readonly #graphIndexes = new Map<string, number>();
  readonly #lastRuns = new Map<string, number>();
  readonly #openVisits = new Map<number, string>();
  /** By a node's name, the last moment before it was left. */
  readonly #lastInside = new Map<string, number>();
  readonly #uses: { name: string; callId?: string; moment: number }[] = [];
  #lastEntry = 0;
  #length = 0;
  #isCut = false;

  get log(): GraphLog | undefined {
    if (!this.#graphs.length) return undefined;
    return compact({
      graphs: [...this.#graphs],
      events: [...this.#events],
      moments: [...this.#moments],
      isCut: this.#isCut || undefined,
    });
  }

  add(event: GraphEvent): void {
    if (this.#isCut) return;
    const logged = this.#asLogged(event);
    if (!logged || !this.#hasRoomFor(JSON.stringify(logged)) || this.#events.length >= MAX_GRAPH_EVENTS) {
      this.#isCut = true;
      return;
    }
    if (logged.kind === 'enter') {
      this.#openVisits.set(logged.visit, logged.node);
      this.#lastEntry = this.#events.length;
    } else if (logged.kind === 'leave') {
      this.#lastInside.set(this.#openVisits.get(logged.visit) ?? '', this.#events.length);
      this.#openVisits.delete(logged.visit);
    }
    this.#events.push(logged);
  }

  toolUsed({ name, callId }: ToolUse): void {
    if (!this.#isCut) this.#uses.push({ name, callId, moment: this.#events.length });
  }

  stepRecorded(step: NewStep): void {
    this.#moments.push(this.#momentOf(step));
  }

  /** A result becomes a step only with the next request, when the graph has already moved on. */
  #momentOf(step: NewStep): number {
    const now = this.#events.length;
    if (this.#isCut && step.kind !== 'tool') return now;
    if (step.kind === 'tool') {
      const index = this.#uses.findIndex(({ name, callId }) =>
        callId ? callId === step.callId : name === step.name,
      );
      const [use] = index < 0 ? [] : this.#uses.splice(index, 1);
      if (use) return use.moment;
    }
    const node = step.inside?.node;
    if (node !== undefined && !this.#isCut)
      return [...this.#openVisits.values()].includes(node) ? now : (this.#lastInside.get(node) ?? now);
    // Nobody saw where this result was made, but it was not in the node that sends it to the model.
    return step.kind === 'tool' && this.#openVisits.size && !this.#isCut ? this.#lastEntry : now;
  }

  #asLogged(event: GraphEvent): LoggedEvent | undefined {
    if (event.kind === 'leave') return compact({ ...event, value: undefined });
    if (event.kind !== 'start') return compact(event);
    const { kind, run, parent, answer, thread, isResume } = event;
    const graph = this.#indexOf(event.graph);
    if (graph === undefined) return undefined;
    const key = `${graph} ${thread}`;
    const resumes = isResume ? this.#lastRuns.get(key) : undefined;
    this.#lastRuns.set(key, run);
    return compact({
      kind,
      run,
      graph,
      parent,
      resumes,
      answer: answer && shorten(answer, MAX_ANSWER_LENGTH),
    });
  }

  #indexOf(graph: Graph): number | undefined {
    const json = JSON.stringify(graph);
    if (!this.#graphIndexes.has(json) && this.#graphs.length < MAX_GRAPHS && this.#hasRoomFor(json))
      this.#graphIndexes.set(json, this.#graphs.push(JSON.parse(json)) - 1);
    return this.#graphIndexes.get(json);
  }

  #hasRoomFor(json: string): boolean {
    return (this.#length += json.length) <= MAX_LOG_LENGTH;
  }
}
