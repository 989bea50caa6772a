// What the page makes of graph events, whoever sent them.
import { describe, expect, test } from 'vitest';
import { isStockAgent, statusOf, titleOf } from '../../../../src/features/scripts/graph/describe';
import { layOut } from '../../../../src/features/scripts/graph/layout';
import { GraphRecorder } from '../../../../src/features/scripts/graph/recorder';
import { Replay, stopsOf, withDiscovered } from '../../../../src/features/scripts/graph/replay';
import { en } from '../../../../src/features/scripts/graph/strings';
import { WaitTracker } from '../../../../src/features/scripts/graph/wait-tracker';
import {
  graphLogSchema,
  MAX_GRAPH_EVENTS,
  MAX_GRAPHS,
  MAX_NODES,
  waitsSchema,
} from '../../../../src/kernel/script/graph';
import { graphEventSchema } from '../../../../src/kernel/script/graph-event';
import { withinGraphLimits } from '../../../../src/sandbox/shared/graph-limit';

function chain(...names) {
  const nodes = ['__start__', ...names, '__end__'];
  return { name: 'LangGraph', nodes, edges: nodes.slice(1).map((to, index) => ({ from: nodes[index], to })) };
}
const names = (length) => Array.from({ length }, (_, index) => `n${index}`);

const start = (run, graph, more = {}) => ({ kind: 'start', run, graph, isResume: false, ...more });
const enter = (run, visit, node) => ({ kind: 'enter', run, visit, node });
const leave = (visit, ...next) => ({ kind: 'leave', visit, outcome: 'done', next });
const end = (run, outcome = 'done') => ({ kind: 'end', run, outcome });

/** An entry that is no event is a step. */
function record(...entries) {
  const [recorder, tracker] = [new GraphRecorder(), new WaitTracker()];
  for (const entry of entries) {
    if (!graphEventSchema.safeParse(entry).success) recorder.stepRecorded(entry);
    else for (const listener of [recorder, tracker]) listener.add(entry);
  }
  return { log: recorder.log, waits: tracker.waits };
}

const litAt = (log, moment) => new Replay(log, moment).trail.map((run) => run.nodesThatAre('running').join());

describe('the log', () => {
  test('a script with no graph has none', () => {
    expect(record({ kind: 'human' })).toEqual({ log: undefined, waits: [] });
  });

  test('a step that is recorded late lights the node that it names, and never the one that sent it on', () => {
    const { log } = record(
      ...[start(1, chain('a', 'b')), enter(1, 2, 'a'), leave(2, 'b'), enter(1, 3, 'b')],
      { kind: 'ai', inside: { node: 'a' } },
      { kind: 'tool' },
      { kind: 'ai', inside: { node: 'b' } },
    );
    expect(log.moments.map((moment) => litAt(log, moment))).toEqual([['a'], [''], ['b']]);
  });

  test('the run in hand follows into a subgraph and out again', () => {
    const { log } = record(
      ...[start(1, chain('team', 'send')), enter(1, 2, 'team')],
      ...[start(3, chain('search'), { parent: 2 }), enter(3, 4, 'search'), leave(4), end(3)],
      ...[leave(2, 'send'), enter(1, 5, 'send'), leave(5), end(1)],
    );
    expect(stopsOf(log).map((stop) => litAt(log, stop))).toEqual([
      ['team'],
      ['team', 'search'],
      ['send'],
      [''],
    ]);
    const whole = new Replay(log);
    expect(log.graphs.map((graph, index) => titleOf(graph, index, whole, en))).toEqual([
      'Graph 1',
      'Inside team',
    ]);
    expect(statusOf(whole.trail[0], true, en).text).toBe('Finished');
  });

  test('a graph that is compiled again is kept once, and each run starts unvisited', () => {
    const { log } = record(start(1, chain('a')), enter(1, 2, 'a'), leave(2), end(1), start(3, chain('a')));
    expect(log.graphs).toHaveLength(1);
    expect(new Replay(log).trail[0].stateOf('a')).toBeUndefined();
  });

  test('a node that was never left is where the script stopped', () => {
    const [run] = new Replay(record(start(1, chain('a')), enter(1, 2, 'a')).log).trail;
    expect([false, true].map((isOver) => statusOf(run, isOver, en).text)).toEqual(['In a', 'Stopped in a']);
  });

  test('an error that is handled leads to its handler, and the run still finishes', () => {
    const failed = { kind: 'leave', visit: 2, outcome: 'failed' };
    const handled = [enter(1, 3, '__error_handler__a'), leave(3), end(1)];
    const [run] = new Replay(record(start(1, chain('a')), enter(1, 2, 'a'), failed, ...handled).log).trail;
    expect([...run.taken.values()]).toContainEqual({ from: 'a', to: '__error_handler__a' });
    expect([run.stateOf('a'), statusOf(run, true, en).text]).toEqual(['failed', 'Finished']);
  });

  test('it is cut when full, and an interrupt after that still waits', () => {
    const visits = names(MAX_GRAPH_EVENTS).flatMap((_, index) => [
      enter(1, index + 3, 'a'),
      leave(index + 3, 'a'),
    ]);
    const value = JSON.stringify('x'.repeat(100_000));
    const { log, waits } = record(
      ...[start(1, chain('a'), { thread: '7' }), ...visits, enter(1, 2, 'a')],
      ...[{ kind: 'leave', visit: 2, outcome: 'waiting', value }, end(1, 'waiting')],
    );
    expect(graphLogSchema.parse(log)).toMatchObject({ isCut: true, events: { length: MAX_GRAPH_EVENTS } });
    expect(waitsSchema.parse(waits)).toEqual([
      { nodes: ['a'], when: 'inside', thread: '7', value: `${value.slice(0, 20_000)}…` },
    ]);
  });

  test('too many graphs, or too long a name, cut it too', () => {
    const many = record(...names(MAX_GRAPHS + 1).map((name, index) => start(index, chain(name))));
    expect(graphLogSchema.parse(many.log)).toMatchObject({ isCut: true, graphs: { length: MAX_GRAPHS } });
    const long = record(start(1, chain('a')), enter(1, 2, 'x'.repeat(2_000_000)));
    expect(long.log).toMatchObject({ isCut: true, events: { length: 1 } });
  });

  test('the sandbox shortens a list that the page would refuse', () => {
    const huge = start(1, chain(...names(MAX_NODES)));
    expect([huge, withinGraphLimits(huge)].map((event) => graphEventSchema.safeParse(event).success)).toEqual(
      [false, true],
    );
  });

  test('a file whose events name what is not there, or run in a circle, still replays', () => {
    const events = [
      ...[{ kind: 'start', run: 9, graph: 4 }, enter(9, 8, 'lost'), leave(7), end(6)],
      ...[
        { kind: 'start', run: 1, graph: 0 },
        enter(1, 2, 'a'),
        { kind: 'start', run: 3, graph: 0, parent: 2, resumes: 1 },
      ],
    ];
    expect(litAt({ graphs: [chain('a')], events, moments: [] })).toEqual(['a']);
  });
});

describe('the drawing', () => {
  test('only the bare loop of a model and its tools is the stock agent', () => {
    expect([chain('model', 'tools'), chain('model', 'tools', 'review')].map(isStockAgent)).toEqual([
      true,
      false,
    ]);
  });

  test('routes to the same node share an edge, and an edge may name a node that is not listed', () => {
    const edges = ['yes', 'maybe'].map((label) => ({ from: 'a', to: 'b', label }));
    expect(withDiscovered({ name: '', nodes: ['a', '__end__'], edges }, [])).toMatchObject({
      nodes: ['a', 'b'],
      edges: [{ label: 'yes, maybe' }],
    });
  });

  test.each([
    ['TB', 'y', 'height'],
    ['LR', 'x', 'width'],
  ])('nodes of any name are laid out %s, in order and within the picture', (direction, axis, size) => {
    const graph = chain('constructor', '__proto__', '总结');
    graph.edges.push({ from: '总结', to: '总结', label: 'again' });
    const layout = layOut(graph, direction);
    const borders = layout.nodes.flatMap((node) => [
      node[axis] - node[size] / 2,
      node[axis] + node[size] / 2,
    ]);
    expect([0, ...borders, layout[size]]).toEqual([0, ...borders, layout[size]].toSorted((a, b) => a - b));
    for (const { path } of layout.edges) expect(path).toMatch(/^M[\d. ]+([LQ][\d. ]+)+$/);
  });

  test('a graph of more than 50 nodes is not laid out', () => {
    expect([50, 51].map((length) => !!layOut(chain(...names(length)), 'TB'))).toEqual([true, false]);
  });
});
