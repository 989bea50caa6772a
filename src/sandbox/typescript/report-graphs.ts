// Tells the page what a script's graphs do. It listens at LangGraph's loop: a callback would show in the script's
// config, and never hears where a node leads.
import type { RunnableConfig } from '@langchain/core/runnables';
import type { Graph as DrawableGraph } from '@langchain/core/runnables/graph';
import { isCommand, isGraphBubbleUp, isGraphInterrupt } from '@langchain/langgraph';
import { Pregel } from '@langchain/langgraph/pregel';
import { asObject, asText } from '../../kernel/json';
import { END, START, type Graph, type GraphEdge } from '../../kernel/script/graph';
import type { Channel } from '../shared/channel';
import { activity } from './activity';
import { savedText } from './outcome';

// LangGraph exports none of these three.
interface Task {
  id: string;
  name: string;
  writes: [channel: string, value: unknown][];
  proc: { invoke: (...args: unknown[]) => unknown };
}

interface Loop {
  input: unknown;
  config: RunnableConfig;
  checkpointer?: unknown;
  isResuming: boolean;
  status: string;
  tasks: Record<string, Task>;
  interruptBefore: '*' | string[];
  interruptAfter: '*' | string[];
  acceptPush: (caller: Task, ...rest: unknown[]) => Promise<Task | undefined>;
  scheduleErrorHandler: (...args: unknown[]) => Task | undefined;
  finishAndHandleError: (error?: unknown) => Promise<boolean>;
}

interface Runner {
  tick: (options: unknown) => Promise<void>;
  _commit: (task: Task, error: unknown) => void;
}

interface AnyGraph {
  nodes: object;
  builder?: object;
  getName: () => string;
  getGraphAsync: () => Promise<DrawableGraph>;
  _runLoop: (this: AnyGraph, parts: { loop: Loop; runner: Runner }) => Promise<void>;
}

let lastId = 0;
/** By the id of a running task, its visit. */
const visits = new Map<string, number>();
const shapes = new WeakMap<AnyGraph, Graph>();

/** For Mermaid's sake, LangGraph draws a node of this name in quotes. */
const unquoted = (name: string): string => (name === '"subgraph"' ? 'subgraph' : name);

async function edgesOf(graph: AnyGraph, nodes: string[]): Promise<GraphEdge[]> {
  if (!graph.builder) {
    // An entrypoint's own drawing shows its schemas, and not its node.
    const [only, other] = nodes;
    if (!only || other) return [];
    return [
      { from: START, to: only },
      { from: only, to: END },
    ];
  }
  // Not every graph that runs can be drawn. The page adds the edges that a run takes.
  const drawn = await graph.getGraphAsync().catch(() => undefined);
  return (drawn?.edges ?? []).map(({ source, target, conditional, data }) => ({
    from: unquoted(source),
    to: unquoted(target),
    isConditional: conditional || undefined,
    label: data === undefined ? undefined : String(data),
  }));
}

async function shapeOf(graph: AnyGraph): Promise<Graph> {
  const nodes = Object.keys(graph.nodes).filter((name) => name !== START);
  const shape = shapes.get(graph) ?? {
    name: graph.getName(),
    nodes: [START, ...nodes, END],
    edges: await edgesOf(graph, nodes),
  };
  shapes.set(graph, shape);
  return shape;
}

function outcomeOf(error: unknown): 'done' | 'failed' | 'waiting' {
  if (isGraphInterrupt(error)) return 'waiting';
  // A Command for the parent graph travels as an exception.
  return error === undefined || isGraphBubbleUp(error as Error) ? 'done' : 'failed';
}

function valueOf(error: unknown): string | undefined {
  const values = isGraphInterrupt(error) ? error.interrupts.map(({ value }): unknown => value) : [];
  return values.length ? savedText(values.length === 1 ? values[0] : values) : undefined;
}

const nextNodes = ({ writes }: Task): string[] =>
  writes.flatMap(([channel, value]) => {
    if (channel === '__pregel_tasks') return asText(asObject(value).node);
    return /^(branch:to|join):/.test(channel) ? channel.slice(channel.lastIndexOf(':') + 1) : [];
  });

const stoppedAt = (tasks: Task[], wanted: '*' | string[]): string[] =>
  tasks.map(({ name }) => name).filter((name) => name !== START && (wanted === '*' || wanted.includes(name)));

function watchRun(channel: Channel, run: number, loop: Loop, runner: Runner): void {
  const { tick, _commit: commit } = runner;
  const { acceptPush, scheduleErrorHandler, finishAndHandleError } = loop;
  const open = new Set<Task>();

  /** A task may wait for its turn, or be answered from a checkpoint, so only `invoke` shows that it runs. */
  function watch(task: Task | undefined, caller?: number): Task | undefined {
    if (!task) return undefined;
    const { proc } = task;
    const invoke = (...args: unknown[]): unknown => {
      if (!open.has(task)) {
        open.add(task);
        visits.set(task.id, ++lastId);
        channel.tellGraph({ kind: 'enter', run, visit: lastId, node: task.name, caller });
      }
      return proc.invoke(...args);
    };
    task.proc = Object.assign(Object.create(proc), { invoke });
    return task;
  }

  function leave(task: Task, error: unknown): void {
    const visit = visits.get(task.id);
    if (!open.delete(task) || !visit) return;
    visits.delete(task.id);
    const next = error === undefined ? nextNodes(task) : undefined;
    channel.tellGraph({ kind: 'leave', visit, outcome: outcomeOf(error), next, value: valueOf(error) });
  }

  runner.tick = (options) => {
    for (const task of Object.values(loop.tasks)) watch(task);
    return tick.call(runner, options);
  };
  runner._commit = (task, error) => {
    leave(task, error);
    commit.call(runner, task, error);
  };
  loop.acceptPush = async (caller, ...rest) =>
    watch(await acceptPush.call(loop, caller, ...rest), visits.get(caller.id));
  loop.scheduleErrorHandler = (...args) => watch(scheduleErrorHandler.apply(loop, args));
  loop.finishAndHandleError = (error) => {
    for (const task of open) leave(task, error);
    const tasks = Object.values(loop.tasks);
    channel.tellGraph({
      kind: 'end',
      run,
      outcome: outcomeOf(error),
      before: loop.status === 'interrupt_before' ? stoppedAt(tasks, loop.interruptBefore) : undefined,
      after: loop.status === 'interrupt_after' ? stoppedAt(tasks, loop.interruptAfter) : undefined,
    });
    return finishAndHandleError.call(loop, error);
  };
}

export function reportGraphs(): void {
  const prototype = Pregel.prototype as unknown as AnyGraph;
  const runLoop = prototype._runLoop;
  prototype._runLoop = async function (parts) {
    const { channel } = activity;
    if (channel?.purpose === 'run') {
      const { loop, runner } = parts;
      const { thread_id: thread, __pregel_task_id: parentTask } = loop.config.configurable ?? {};
      const answer = isCommand(loop.input) ? loop.input.resume : undefined;
      const run = ++lastId;
      channel.tellGraph({
        kind: 'start',
        run,
        graph: await shapeOf(this),
        parent: visits.get(parentTask),
        thread: loop.checkpointer ? String(thread) : undefined,
        isResume: Boolean(loop.isResuming),
        answer: answer === undefined ? undefined : savedText(answer),
      });
      watchRun(channel, run, loop, runner);
    }
    return runLoop.call(this, parts);
  };
}
