// "Ask before running" for a script whose tools the sandbox cannot see.
import { expect, test, vi } from 'vitest';
import { diagnoseTrace } from '../../../src/kernel/doctor/trace';
import { endpointModel } from '../../../src/wire/endpoint-model';
import { Chat } from '../../support/agent';
import { asks, chunk, says } from '../../support/endpoint';
import { offered, posting, result, user } from '../../support/posting';
import { serve } from '../../support/user';

const SEND = { name: 'send', id: 'held', args: { to: 'all' } };
const READ = { name: 'read', id: 'free' };
const REJECTED = { code: 'rejected', detail: 'Not now' };

/** Runs the usual loop over `questions`, and gives what it ran. */
async function run(replies, approve, { questions = ['Go'], beforeTool = () => {}, ...fields } = {}) {
  const { baseUrl, requests } = await serve(replies);
  const model = endpointModel(
    { baseUrl, model: 'm' },
    { key: '', headers: [] },
    { fetch, mends: { read() {}, write() {} } },
  );
  const chat = new Chat(model, { askBefore: ['send'] });
  const heard = [];
  const ran = [];
  const loop = posting(async (script) => {
    const messages = [];
    for (const question of questions) {
      messages.push(user(question));
      for (;;) {
        const options = { onText: (text) => heard.push(text) };
        const reply = await script.ask(
          messages,
          { stream: true, tools: offered('send', 'read'), ...fields },
          options,
        );
        messages.push(reply);
        if (!reply.tool_calls) break;
        for (const call of reply.tool_calls) {
          await beforeTool(script, call);
          messages.push(result(call, `ran ${ran.push(call.function.name)}`));
        }
      }
    }
  });
  await chat.runScript(loop, { approve: (hold) => approve(hold, heard, chat) });
  expect(diagnoseTrace(chat.path).size).toBe(0);
  const told = requests.map(({ body }) =>
    body.messages.map(({ role, content }) => (role === 'tool' ? content : role)),
  );
  return { chat, ran, heard, requests, told };
}

test('nothing of the reply reaches the script until its call is approved', async () => {
  const approve = vi.fn(async (_, heard) => void expect(heard).toEqual([]));
  const { ran } = await run(
    [{ sse: [chunk({ content: 'Sending' }), ...asks([READ, SEND]).sse] }, says('Done')],
    approve,
  );
  expect(approve.mock.calls.map(([hold]) => hold)).toEqual([
    { name: 'send', input: '{"to":"all"}', isBreakpoint: false },
  ]);
  expect(ran).toEqual(['read', 'send']);
});

test('a rejected call never reaches the script, and the model goes on knowing of it', async () => {
  const { chat, ran, heard, told, requests } = await run(
    [asks([SEND]), says('I will not'), says('Bye')],
    async () => REJECTED,
    {
      questions: ['Go', 'Thanks'],
      tool_choice: 'required',
    },
  );
  expect([ran, heard.join('').includes('held')]).toEqual([[], false]);
  const rejection = expect.stringContaining('Their reason: Not now');
  expect(told.slice(1)).toEqual([
    ['user', 'assistant', rejection],
    ['user', 'assistant', rejection, 'assistant', 'user'],
  ]);
  expect(requests[1].body.tool_choice).toBeUndefined();
  expect(chat.kinds).toBe('human ai tool ai human ai halt');
  expect(chat.steps('tool')[0].failure).toEqual(REJECTED);
});

test('of a batch, the script gets the calls that may run, and the model hears of all', async () => {
  const { chat, ran, told, requests } = await run([asks([SEND, READ]), says('Done')], async () => REJECTED);
  expect(ran).toEqual(['read']);
  expect(requests[1].body.messages[1].tool_calls.map(({ id }) => id)).toEqual(['held', 'free']);
  expect(told[1]).toEqual(['user', 'assistant', expect.stringContaining('rejected'), 'ran 1']);
  expect(chat.kinds).toBe('human ai tool tool ai halt');
});

test('an approval covers one run of the tool, with the arguments that were shown', async () => {
  const approve = vi.fn(async () => undefined);
  const beforeTool = async ({ answer }, { id }) => {
    for (const input of ['{"to":"me"}', '{"to":"all"}', '{"to":"all"}'])
      await answer({ kind: 'tool', name: 'send', callId: id, input, description: '', isLent: false });
  };
  await run([asks([SEND]), says('Done')], approve, { beforeTool });
  expect(approve.mock.calls.map(([{ input }]) => input)).toEqual([
    '{"to":"all"}',
    '{"to":"me"}',
    '{"to":"all"}',
  ]);
});

test('Stop while a call waits gives the script nothing', async () => {
  const { ran, heard } = await run(
    [asks([SEND])],
    async (_, __, chat) => (chat.controller.abort(), { code: 'stopped' }),
  );
  expect([ran, heard]).toEqual([[], []]);
});

test.each([
  ['ends early', []],
  ['is filtered', [chunk({}, 'content_filter'), '[DONE]']],
])('a held call does not reach the script in a reply that %s', async (_, ending) => {
  const [call] = asks([SEND]).sse;
  const { ran, heard, chat } = await run([{ sse: [call, ...ending] }], async () => REJECTED);
  expect([ran, heard]).toEqual([[], []]);
  expect(chat.path[1].failure.code).toMatch(/stream-cut|bad-finish/);
});

test('replies in the same words each keep their own rejection', async () => {
  const { requests } = await run(
    [says('OK'), asks([SEND]), says('OK'), asks([{ ...SEND, id: 'again' }]), says('OK'), says('Bye')],
    async () => REJECTED,
    { questions: ['Hi', 'Go', 'Go', 'Thanks'] },
  );
  const sent = requests.at(-1).body.messages.map(({ tool_call_id, content }) => tool_call_id ?? content);
  expect(sent.filter(Boolean).join(' ')).toBe('Hi OK Go held OK Go again OK Thanks');
});
