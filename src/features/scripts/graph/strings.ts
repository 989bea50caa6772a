import type { Wait } from '../../../kernel/script/graph';
import { count } from '../../../ui/plural';
import type { NodeState } from './replay';

export const en = {
  title: 'Graph',
  which: 'Graph to show',
  follow: 'Follow the run',
  numbered: (number: number) => `Graph ${number}`,
  inside: (node: string) => `Inside ${node}`,
  previous: 'Previous node',
  next: 'Next node',
  visit: (number: number, all: number) => `Visit ${number} of ${all}`,
  visits: (all: number) => count(all, 'visit'),
  now: {
    running: (nodes: string) => `In ${nodes}`,
    waiting: (nodes: string) => `Waiting at ${nodes}`,
    failed: (nodes: string) => `Failed in ${nodes}`,
    stopped: (nodes: string) => `Stopped in ${nodes}`,
  },
  outcomes: { done: 'Finished', failed: 'Failed', waiting: 'Waiting' },
  resumedWith: 'Resumed with',
  states: { running: 'current', waiting: 'waiting', failed: 'failed', visited: 'visited' } satisfies Record<
    NodeState,
    string
  >,
  times: (times: number) => `entered ${count(times, 'time')}`,
  hasSubgraph: 'runs a subgraph',
  leadsTo: (nodes: string) => `leads to ${nodes}`,
  mayLeadTo: (nodes: string) => `may lead to ${nodes}`,
  conditional: 'Chosen as it runs',
  tooLarge: 'This graph is too large to draw, so here are its nodes.',
  cut: 'The log is full. What the graphs did after this is not shown.',

  waiting: (file: string) => `${file} has ended, but its graph is still waiting.`,
  waits: {
    inside: (node) => `${node} called interrupt:`,
    before: (node) => `Paused before ${node}.`,
    after: (node) => `Paused after ${node}.`,
  } satisfies Record<Wait['when'], (node: string) => string>,
  thread: (thread: string) => `thread ${thread}`,
  openCalls: 'These calls wait with it:',
  howToResume:
    'To go on, add this to the script, with the name of your own graph or agent, and run it again:',
  noCheckpointer: (saver: string) =>
    `It cannot go on without a checkpointer. Give it ${saver} where it is compiled or created, and invoke it with a thread_id. Then add:`,
};

export const zh: typeof en = {
  title: '图',
  which: '要显示的图',
  follow: '跟随运行',
  numbered: (number) => `图 ${number}`,
  inside: (node) => `${node} 内部`,
  previous: '上一个节点',
  next: '下一个节点',
  visit: (number, all) => `第 ${number} 个节点，共 ${all} 个`,
  visits: (all) => `经过 ${all} 个节点`,
  now: {
    running: (nodes) => `位于 ${nodes}`,
    waiting: (nodes) => `在 ${nodes} 等待`,
    failed: (nodes) => `在 ${nodes} 出错`,
    stopped: (nodes) => `停在 ${nodes}`,
  },
  outcomes: { done: '已完成', failed: '出错', waiting: '等待中' },
  resumedWith: '恢复时传入',
  states: { running: '当前节点', waiting: '等待中', failed: '出错', visited: '已经过' },
  times: (times) => `进入了 ${times} 次`,
  hasSubgraph: '运行一个子图',
  leadsTo: (nodes) => `通向 ${nodes}`,
  mayLeadTo: (nodes) => `可能通向 ${nodes}`,
  conditional: '运行时决定',
  tooLarge: '这张图太大，画不下，下面列出它的节点。',
  cut: '记录已满，图在这之后的动作不再显示。',

  waiting: (file) => `${file} 的代码已执行完，但它的图还在等待。`,
  waits: {
    inside: (node) => `${node} 调用了 interrupt：`,
    before: (node) => `暂停在 ${node} 之前。`,
    after: (node) => `暂停在 ${node} 之后。`,
  },
  thread: (thread) => `线程 ${thread}`,
  openCalls: '这些调用也在一起等待：',
  howToResume: '要继续，请把下面的代码加进脚本（把 graph 换成你自己的变量名），再运行一次：',
  noCheckpointer: (saver) =>
    `没有 checkpointer，图就无法继续。请在编译或创建它的地方传入 ${saver}，调用时带上 thread_id，然后加上：`,
};
