// Real LangGraph in both sandboxes, as the page records and replays it.
import { afterAll, describe, expect, test } from 'vitest';
import { openCallsOn } from '../../../../src/features/scripts/graph/open-calls';
import { Replay, withDiscovered } from '../../../../src/features/scripts/graph/replay';
import { resumeCode } from '../../../../src/features/scripts/graph/resume-code';
import { watchingGraphs } from '../../../../src/features/scripts/graph/watching-graphs';
import { runScript } from '../../../../src/features/scripts/run-script';
import { WorkspaceTools } from '../../../../src/platform/sandbox/workspace-tools';
import { Chat } from '../../../support/agent';
import { cannedModel } from '../../../support/canned-model';
import { asks, says } from '../../../support/endpoint';
import { nodeSandbox } from '../../../support/node-sandbox';
import { AGENTS, PYTHON, TYPESCRIPT } from './graphs';

const workspace = new WorkspaceTools({ sandbox: nodeSandbox(), timeoutMs: () => 120_000, onDownload() {} });
afterAll(() => workspace.dispose());

const takenBy = (run) =>
  [...run.taken.values()].map(({ from, to }) => `${from}>${to}`.replaceAll('_', '')).sort();
const QUESTION = expect.stringMatching(/^\{"question": ?"Sure\?"\}$/);

describe.each([PYTHON, TYPESCRIPT])('in $file', { timeout: 600_000 }, (code) => {
  const isPython = code === PYTHON;

  async function runSource(source, replies = []) {
    await workspace.load([{ name: code.file, source }]);
    const chat = new Chat(cannedModel(replies));
    await chat.runScript(workspace.script(code.file), {
      file: code.file,
      runner: watchingGraphs(runScript, { follow() {} }),
    });
    const { graphLog: log, waits } = chat.last.program;
    expect(log, JSON.stringify(chat.last.failure)).toBeDefined();
    const visited = log.events.flatMap(({ node }) => (node && node !== '__start__' ? node : []));
    return { chat, log, waits, visited: visited.join(' '), trail: new Replay(log).trail };
  }

  const run = (...lines) => runSource([code.head, ...lines].join('\n'));
  const advised = (waits) => resumeCode(waits, { name: code.file, source: code.head });

  test.each(['run', 'runAsync'])('a loop is told with its edges and visits, by %s', async (how) => {
    const { chat, log, visited, trail } = await run(code.loop, code.mermaid, code[how]);
    expect(chat.status).toBe('done');
    expect(chat.printed).toMatch(/write --> check/);
    expect(log.graphs).toMatchObject([
      { name: 'editor', nodes: ['__start__', 'write', 'check', 'spare', '__end__'] },
    ]);
    expect(log.graphs[0].edges).toContainEqual({ from: 'write', to: 'check' });
    expect(log.graphs[0].edges).toContainEqual({
      from: 'check',
      to: 'write',
      isConditional: true,
      label: 'again',
    });
    expect(visited).toBe('write check write check');
    expect(takenBy(trail[0])).toEqual(['check>end', 'check>write', 'start>write', 'write>check']);
  });

  test('Send and Command lead along edges that the graph need not declare', async () => {
    const { log, visited, trail } = await run(code.fanOut, code.run);
    expect(visited).toBe('split work work work join');
    const { edges } = withDiscovered(log.graphs[0], trail);
    expect(edges).toContainEqual({ from: 'split', to: 'work', isConditional: true });
    expect(edges).toContainEqual({ from: 'work', to: 'join' });
  });

  test('the node that raises is marked', async () => {
    const { chat, trail } = await run(code.failing, code.run);
    expect(chat.status).toBe('failed');
    expect(['fine', 'broken'].map((node) => trail[0].stateOf(node))).toEqual(['visited', 'failed']);
  });

  test('a Command for the parent graph is no failure', async () => {
    const { chat, visited, trail } = await run(code.handOff, code.run);
    expect([chat.status, visited]).toEqual(['done', 'team leave other']);
    expect(takenBy(trail[0])).toEqual(['other>end', 'start>team', 'team>other']);
  });

  test.each([
    ['asking', [{ nodes: ['review'], when: 'inside', value: QUESTION }], 'draft review review send'],
    ['before', [{ nodes: ['b'], when: 'before' }], 'a b'],
    ['after', [{ nodes: ['a'], when: 'after' }], 'a b'],
    [
      'nested',
      [{ nodes: ['team', 'review'], when: 'inside', value: QUESTION }],
      'team review team review send',
    ],
    [
      'twoAsking',
      ['left', 'right'].map((node) => ({ nodes: [node], when: 'inside', value: QUESTION })),
      'left right left right',
    ],
    [
      'functional',
      [{ nodes: ['graph', 'review'], when: 'inside', value: QUESTION }],
      'graph draft review graph review',
    ],
  ])('%s waits, and the code that is advised resumes it', async (name, waits, visited) => {
    const stopped = await run(code[name], code.run);
    expect(stopped.chat.status).toBe('paused');
    expect(stopped.waits).toEqual(waits.map((wait) => ({ ...wait, thread: '7' })));
    expect(stopped.trail.at(-1).stateOf(waits[0].nodes.at(-1))).toBe('waiting');

    const resumed = await run(code[name], code.run, advised(stopped.waits));
    expect([resumed.chat.status, resumed.visited]).toEqual(['done', visited]);
    expect(resumed.trail).toHaveLength(1);
    expect(resumed.trail[0].nodesThatAre('waiting')).toEqual([]);
    expect(takenBy(resumed.trail[0])).toEqual(expect.arrayContaining(takenBy(stopped.trail[0])));
  });

  test.each([
    ['middleware', /^HumanInTheLoopMiddleware/, 'Sent'],
    ['tool', /^tools$/, 'your answer'],
  ])(
    'a call that is interrupted by its %s stays open, and gets one result when resumed',
    async (guard, node, result) => {
      const source = AGENTS[code.file](guard);
      const replies = [asks([{ name: 'send' }]), says('Done.')];
      const stopped = await runSource(source, replies);
      expect([stopped.chat.status, stopped.chat.kinds]).toEqual(['paused', 'human ai halt']);
      expect(stopped.waits).toMatchObject([{ nodes: [expect.stringMatching(node)] }]);
      expect(openCallsOn(stopped.chat.path)).toMatchObject([{ number: 1, call: { name: 'send' } }]);

      const { chat, log } = await runSource(
        source +
          resumeCode(stopped.waits, { name: code.file, source }).replace(
            /^graph.invoke/m,
            'await graph.ainvoke',
          ),
        replies,
      );
      expect([chat.status, chat.kinds]).toEqual(['done', 'human ai tool ai halt']);
      expect(chat.steps('tool')).toMatchObject([{ content: result, ms: expect.any(Number) }]);
      const lit = log.moments.map((moment) =>
        new Replay(log, moment).trail[0].nodesThatAre('running').join(),
      );
      expect(lit.join(' ').replaceAll('_request', '')).toBe('model model tools model');
    },
  );

  test('a stream that is left at its interrupt still waits', async () => {
    expect((await run(code.asking, code.leaveStream)).waits).toMatchObject([{ nodes: ['review'] }]);
  });

  test('resuming one thread leaves another waiting', async () => {
    const resume = advised([{ when: 'inside', thread: '7' }]);
    const { waits } = await run(code.asking, code.runOtherThread, code.run, resume);
    expect(waits).toMatchObject([{ thread: '8' }]);
  });

  test('with no checkpointer, there is no thread to resume', async () => {
    const { chat, waits } = await run(code.unsaved, code.run);
    if (isPython) expect(waits).toEqual([{ nodes: ['review'], when: 'inside', value: QUESTION }]);
    else expect(chat.last.failure.detail).toMatch(/No checkpointer/);
  });
});
