// Replies come through the real wire reader and the real loop.
import { afterAll, expect, test } from 'vitest';
import { endpointModel } from '../../../src/adapters/models/endpoint-model';
import { NO_SECRETS } from '../../../src/adapters/models/secrets';
import { settingsSchema } from '../../../src/core/settings';
import { caseFrom } from '../../../src/core/trials/cases/from-conversation';
import { readExpectation } from '../../../src/core/trials/cases/read-expectation';
import { expectationText } from '../../../src/core/trials/expectation';
import { runTrial } from '../../../src/core/trials/run-trial';
import { BASIC_TOOLS, fakeTool } from '../../support/agent';
import { asks, says, startEndpoint } from '../../support/endpoint';
import { caseOf } from '../../support/trials';

let queue = [];
const endpoint = await startEndpoint(() => queue.shift());
afterAll(() => endpoint.close());

function trial(expected, replies, { scope = 'first-reply', tools = BASIC_TOOLS, answer, ...settings } = {}) {
  queue = [...replies];
  const model = endpointModel({ baseUrl: endpoint.baseUrl, model: 'm' }, NO_SECRETS);
  const agent = { model, tools, settings: settingsSchema.parse(settings) };
  return runTrial(caseOf('Q', expected, { answer }), scope, agent, { signal: new AbortController().signal });
}
const outcomeOf = async (...given) => {
  const { verdict } = await trial(...given);
  return verdict.kind ?? verdict.outcome;
};

const weather = (location) => ({ name: 'get_weather', args: { location } });
const add = { name: 'add', args: { a: 1, b: 2 } };
const ping = { name: 'ping' };

test.each([
  ['get_weather', [weather('Oslo')], 'pass'],
  ['get_weather(location="oslo ")', [weather('Oslo')], 'pass'],
  ['get_weather(location="北京" | "Beijing")', [weather('Beijing')], 'pass'],
  ['add(a=1, c?=3)', [add], 'pass'],
  ['add, ping', [ping, add], 'pass'],
  ['get_weather, get_weather(location="Oslo")', [weather('Oslo'), weather('Rome')], 'pass'],
  ['add -> ping', [add], 'pass'],
  ['add -> ping', [ping, add], 'wrong-order'],
  ['add', [ping], 'wrong-tool'],
  ['add', [{ name: 'invented' }], 'wrong-tool'],
  ['add, ping', [add], 'no-call'],
  ['none', [ping], 'needless-call'],
  ['ping', [ping, ping], 'needless-call'],
  ['add(a=2)', [add], 'bad-arguments'],
  ['add', [{ name: 'add', args: { a: '1', b: 2 } }], 'bad-arguments'],
  ['add', [{ name: 'add', args: { a: 1 } }], 'bad-arguments'],
  ['add', [{ name: 'add', args: '{"a": 1,' }], 'unparseable'],
  ['none', [{ name: 'add', args: '{"a": 1,' }], 'unparseable'],
])('expecting %s, a first reply of %j is %s', async (expected, calls, outcome) => {
  expect(await outcomeOf(expected, [asks(calls)])).toBe(outcome);
});

test('a first reply of text', async () => {
  expect(await outcomeOf('none', [says('You are WELCOME')], { answer: 'welcome' })).toBe('pass');
  expect(await outcomeOf('none', [says('Bye')], { answer: 'welcome' })).toBe('wrong-answer');
  expect(await outcomeOf('add', [says('3')])).toBe('no-call');
  expect(await outcomeOf('ping', [says('<tool_call>{"name": "ping", "arguments": {}}</tool_call>')])).toBe(
    'unparseable',
  );
  const action = says('Action: get_weather\nAction Input: Oslo');
  expect(await outcomeOf('get_weather(location=Oslo)', [action], { strategy: 'react' })).toBe('pass');
});

test('the whole loop is judged on all its calls and its answer', async () => {
  const whole = { scope: 'whole-loop', answer: '3' };
  expect(await outcomeOf('ping -> add', [asks([ping]), asks([add]), says('It is 3')], whole)).toBe('pass');
  expect(await outcomeOf('ping -> add', [asks([ping]), says('It is 3')], whole)).toBe('no-call');
  expect(await outcomeOf('add', [asks([add]), says('It is 4')], whole)).toBe('wrong-answer');
  expect(await outcomeOf('add', [asks([add]), asks([add])], { ...whole, maxTurns: 2 })).toBe('no-end');
});

test('a refusal or a broken stream is not the model’s fault, however far the loop has come', async () => {
  const refusal = { status: 401, json: { error: { message: 'Wrong key' } } };
  expect(await outcomeOf('none', [refusal])).toBe('error');
  expect(await outcomeOf('none', [{ sse: says('Hel').sse.slice(0, 1), cut: true }])).toBe('error');
  expect(await outcomeOf('add', [asks([ping]), refusal], { scope: 'whole-loop' })).toBe('error');
});

test('no tool runs for a first reply, and one that asks first never does', async () => {
  let runs = 0;
  const tools = [fakeTool('ping', {}, () => runs++)];
  expect(await outcomeOf('ping', [asks([ping])], { tools })).toBe('pass');
  expect(await outcomeOf('ping', [asks([ping])], { tools, scope: 'whole-loop', askBefore: ['ping'] })).toBe(
    'pass',
  );
  expect(runs).toBe(0);
  await trial('ping', [asks([ping]), says('Done')], { tools, scope: 'whole-loop' });
  expect(runs).toBe(1);
});

test('a case made from a conversation expects its calls in order, without the mistakes', async () => {
  const replies = [asks([{ name: 'invented' }]), asks([ping]), asks([add]), says('3')];
  const { conversation } = await trial('none', replies, { scope: 'whole-loop' });
  expect(expectationText(caseFrom(conversation.steps))).toBe('ping → add(a=1, b=2)');
});

test.each(['none', '否', '不需要'])('a tool named %s is still a call once written and read', (name) => {
  expect(readExpectation(expectationText({ calls: [{ name }] }))).toEqual({ calls: [{ name }] });
});
