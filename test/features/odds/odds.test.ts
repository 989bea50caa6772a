import { expect, test, vi } from 'vitest';
import { barsOf, percent } from '../../../src/features/odds/bars';
import { callFormOf } from '../../../src/features/odds/call-form';
import { leaveOutEach } from '../../../src/features/odds/leave-out';
import { oddsOf } from '../../../src/features/odds/odds';
import { callTo, TEMPLATE } from '../../support/llama-server';
import { toyModel } from './toy';

const { signal } = new AbortController();
const toolOf = (name, description = '') => ({ type: 'function', function: { name, description } });
const body = {
  messages: [{ role: 'user', content: 'Where is it?' }],
  tools: [toolOf('get_order'), toolOf('get_order_status')],
};
const CALL = '[CALL]{"name": "{{ c.function.name }}", "arguments": {}}';
const THINKING = TEMPLATE.replace(
  '{{ m.content }}',
  '{% if m.reasoning_content %}<think> {{ m.reasoning_content }}</think>{% endif %}{{ m.content }}',
);

test('names that share a start are told apart, and an unlisted name is not spread around', async () => {
  const replies = () => ({
    [callTo('get_order')]: 1,
    [callTo('get_order_status')]: 6,
    [callTo('get_orders')]: 1,
    'Hello.': 2,
  });
  expect(await oddsOf(toyModel({ replies }), body, signal)).toEqual({
    tools: [
      { name: 'get_order', chance: 0.1 },
      { name: 'get_order_status', chance: 0.6 },
    ],
    text: expect.closeTo(0.2),
    unlisted: expect.closeTo(0.1),
  });
});

test('chances are asked for once, and in the same words whatever the sampling', async () => {
  const asked = async (added) => {
    const model = toyModel();
    const spies = [vi.spyOn(model, 'prompt'), vi.spyOn(model, 'chances')];
    await oddsOf(model, { ...body, ...added }, signal);
    expect(model.chances).toHaveBeenCalledOnce();
    return spies.map(({ mock }) => mock.calls);
  };
  expect(await asked({ model: 'x', stream: true, temperature: 0, tool_choice: 'auto' })).toEqual(
    await asked({}),
  );
});

test.each([
  ['<call>\n<function={{ c.function.name }}>\n</function>', '<call>\n<function=', '>\n'],
  ['<function={{ c.function.name }}>{}</function>', '<function=', '>'],
  ['[CALLS]{{ c.function.name }}[ARGS]{}', '[CALLS]', '[ARGS]'],
  ['<|begin|>{{ c.function.name }}<|sep|>{}', '<|begin|>', '<|sep|>'],
  ['<call>{{ c.function.name }}\n<key>', '<call>', '\n'],
])('the form of a call is read from the template %j', async (call, opening, ending) => {
  const model = toyModel({ template: TEMPLATE.replace(CALL, call) });
  expect(await callFormOf(model, body, signal)).toEqual({ opening, ending });
});

test.each([
  ['tool-choice', { tool_choice: 'required' }, {}],
  ['tool-choice', { tool_choice: { type: 'function', function: { name: 'get_order' } } }, {}],
  ['no-tools', { tools: undefined }, {}],
  ['agent-type', { tools: undefined, functions: [{ name: 'a' }] }, {}],
  ['unknown-form', {}, { template: TEMPLATE.replace(CALL, '') }],
  ['reasons-first', {}, { template: `${TEMPLATE}<think>\n` }],
  [
    'reasons-first',
    {},
    { template: `Begin with [THINK].\n${TEMPLATE}`, replies: () => ({ '[THINK]Hm': 1 }) },
  ],
  ['reasons-first', {}, { template: THINKING, replies: () => ({ '<think>Hm': 1 }) }],
])('there are no odds, because of %s', async (reason, added, toy) => {
  await expect(oddsOf(toyModel(toy), { ...body, ...added }, signal)).rejects.toMatchObject({ reason });
});

test.each([THINKING, `${THINKING}<think>\n\n</think>\n\n`])(
  'a model that could reason, and does not, has odds',
  async (template) => {
    expect((await oddsOf(toyModel({ template }), body, signal)).text).toBeCloseTo(1 / 3);
  },
);

test('each sentence is left out in turn, and nothing else changes', () => {
  const tools = [toolOf('a', 'Stays.'), toolOf('b', '查询付款。不要用于物流！')];
  expect(leaveOutEach({ ...body, tools }, 'b').sentences.map((sentence) => sentence.body)).toEqual([
    { ...body, tools: [tools[0], toolOf('b', '不要用于物流！')] },
    { ...body, tools: [tools[0], toolOf('b', '查询付款。')] },
  ]);
});

const oddsLike = (chances) => ({
  tools: Object.entries(chances).map(([name, chance]) => ({ name, chance })),
  text: 0.1,
  unlisted: 0,
});

test.each([
  [{ b: 0, a: 0 }, [0.7, 0.2, 0.1]],
  [{ a: 0, renamed: 0 }, [0.2, 0.7, 0.1]],
  [{ added: 0, a: 0, b: 0 }, [undefined, 0.2, 0.7, 0.1]],
])('a ghost follows its tool into %j', (now, ghosts) => {
  expect(barsOf(oddsLike(now), oddsLike({ a: 0.2, b: 0.7 })).map(({ earlier }) => earlier)).toEqual(ghosts);
});

test('many tools are sorted by their chance', () => {
  const bars = barsOf(oddsLike({ a: 0, b: 0, c: 0, d: 0.2, e: 0, f: 0.7 }));
  expect(bars.map(({ choice }) => choice)).toEqual(['f', 'd', '', 'a', 'b', 'c', 'e']);
});

test('rounding makes nothing impossible or certain', () => {
  expect([0.001, 0.5, 0.999].map(percent)).toEqual(['<1%', '50%', '>99%']);
});
