// How sub-agents, handoffs and lists that run side by side are drawn.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { messagesJson } from '../../../src/features/export/messages';
import { caseFrom } from '../../../src/features/trials/cases/from-conversation';
import { timeline } from '../../../src/kernel/cost';
import { diagnoseTrace } from '../../../src/kernel/doctor/trace';
import { editQuestion, editResult, regenerate } from '../../../src/kernel/fork';
import { outlineOf } from '../../../src/kernel/outline';
import { gist, rowsOf } from '../../../src/kernel/trace';
import { Chat } from '../../support/agent';
import { cannedModel } from '../../support/canned-model';
import { asks, says } from '../../support/endpoint';
import { posting, result, system, user } from '../../support/posting';

/** "ask X,Y" makes it call `expert` for each; "use X" makes it call `look`; anything else is answered. */
function replyTo(messages) {
  const { role, content } = messages.at(-1);
  const [verb, topics = ''] = content.split(' ');
  const name = role === 'user' && { ask: 'expert', use: 'look' }[verb];
  if (!name) return says(`Answer to ${content}`);
  return asks(topics.split(',').map((topic) => ({ name, args: { topic }, id: `${name}-${topic}` })));
}

async function run(work) {
  const sent = [];
  const complete = async (request, options) => {
    sent.push(request.messages.map(({ content }) => content));
    await sleep(5);
    return cannedModel([replyTo(request.messages)]).complete(request, options);
  };
  const chat = new Chat({ ...cannedModel([]), complete }, { tools: [] });
  await chat.runScript(
    posting(async (script) => {
      /** Reports the tool as LangChain's are reported, and gives its code the site. */
      const seen = (code) => async (call, site) => {
        const within = { name: call.function.name, callId: call.id, input: call.function.arguments };
        script.onToolStart({ ...within, site });
        const content = await code(call, { within });
        script.onToolUse({ ...within, site, outcome: { content }, logs: [], ms: 1 });
        return content;
      };
      async function agent(question, tool, site) {
        const messages = [user(question)];
        for (;;) {
          const reply = await script.ask(messages, {}, { site });
          if (!reply.tool_calls) return reply.content;
          const results = reply.tool_calls.map(async (call) => result(call, await tool(call, site)));
          messages.push(reply, ...(await Promise.all(results)));
        }
      }
      await work({ ...script, agent, seen });
    }),
  );
  expect([...diagnoseTrace(chat.path).values()]).toEqual([]);
  return Object.assign(chat, { sent });
}

const topicOf = (call) => JSON.parse(call.function.arguments).topic;

const drawn = (path, isFolded = () => false, whole = path) =>
  outlineOf(rowsOf(path, whole), whole, isFolded)
    .filter(({ kind }) => kind !== 'halt')
    .map(({ depth, kind, step, pairs, pair }) => {
      const said = step
        ? gist(step)
        : (pairs?.map(({ result }) => result?.content).join(', ') ?? pair?.call.id);
      return `${'  '.repeat(depth)}${said ?? ''}${step || pairs ? '' : `[${kind}]`}`;
    });

const TWO_EXPERTS = [
  'ask cats,dogs',
  'expert({"topic":"cats"})\nexpert({"topic":"dogs"})',
  ...['cats', 'dogs'].flatMap((topic) => [
    `  expert-${topic}[inside]`,
    '  [together]',
    `  use ${topic}`,
    `  look({"topic":"${topic}"})`,
    `  found ${topic}`,
    `  Answer to found ${topic}`,
  ]),
  'Answer to found cats, Answer to found dogs',
  'Answer to Answer to found dogs',
];

const twoExperts = (isSeen) =>
  run(({ agent, seen }) => {
    const tool = isSeen ? seen : (code) => code;
    const look = tool((call) => `found ${topicOf(call)}`);
    return agent(
      'ask cats,dogs',
      tool((call, site) => agent(`use ${topicOf(call)}`, look, site)),
    );
  });

test.each([
  ['whose tool the sandbox sees', true],
  ['in a plain function', false],
])('two sub-agents at once, %s, each stand inside their call', async (_, isSeen) => {
  const chat = await twoExperts(isSeen);
  expect(drawn(chat.path)).toEqual(TWO_EXPERTS);
  expect(drawn(chat.path, ({ number }) => number === 1)).toEqual(TWO_EXPERTS.toSpliced(3, 5));
  expect(drawn(chat.path.slice(0, 3), undefined, chat.path).at(-2)).toBe('  use cats');
  expect(Object.keys(JSON.parse(messagesJson(chat.path, () => [], [])).insideCalls)).toEqual([
    'expert-cats',
    'expert-dogs',
  ]);

  await chat.ask('Thanks');
  expect(chat.sent.at(-1)).toEqual([
    'ask cats,dogs',
    '',
    'Answer to found cats',
    'Answer to found dogs',
    'Answer to Answer to found dogs',
    'Thanks',
  ]);
});

test('editing one sub-agent’s result keeps the other’s conversation in its call', async () => {
  const chat = await twoExperts(false);
  const edited = chat.steps('tool').find(({ callId }) => callId === 'expert-cats');
  chat.conversation = editResult(chat.conversation, edited, 'Mine');
  expect(drawn(chat.path).slice(2)).toEqual([
    ...TWO_EXPERTS.slice(8, 14).toSpliced(1, 1),
    'Mine, Answer to found dogs',
  ]);
});

test('a list that has nothing to do with an open call is not put inside it', async () => {
  const chat = await run(({ agent }) => agent('use cats', async () => (await agent('Hello'), 'found')));
  expect(drawn(chat.path)).toEqual([
    'use cats',
    'look({"topic":"cats"})',
    'found',
    '[new-list]',
    'Hello',
    'Answer to Hello',
    '[earlier-list]',
    'Answer to found',
  ]);
});

test('a model call inside a tool that no reply asked for is no part of the outer history', async () => {
  const chat = await run(async ({ agent, seen }) => {
    await agent('First');
    await seen((_, site) => agent('Inner', undefined, site))({
      id: '',
      function: { name: 'own', arguments: '{}' },
    });
  });
  expect(drawn(chat.path)).toEqual([
    'First',
    'Answer to First',
    '  Inner',
    '  Answer to Inner',
    'Answer to Inner',
  ]);
  await chat.ask('Next');
  expect(chat.sent.at(-1)).toEqual(['First', 'Answer to First', 'Next']);
});

test('lists that run at the same time are drawn whole, and each can be edited or asked again', async () => {
  const chat = await run(async ({ agent }) => {
    await Promise.all([agent('A'), agent('B')]);
    await agent('C');
  });
  expect(drawn(chat.path).join('|')).toBe(
    '[together]|A|Answer to A|[together]|B|Answer to B|[new-list]|C|Answer to C',
  );
  const [first, second] = timeline(chat.path);
  expect(second.start).toBeLessThan(first.start + first.ms);

  const { conversation } = chat;
  const [, question] = chat.steps('human');
  chat.conversation = regenerate(conversation, chat.steps('ai')[0]);
  expect((await chat.resume()).sent.at(-1)).toEqual(['A']);
  chat.conversation = editQuestion(conversation, question, 'D');
  expect((await chat.resume()).sent.at(-1)).toEqual(['D']);
});

test('a handoff changes the system prompt, and draws no message twice', async () => {
  const chat = await run(async ({ ask }) => {
    const reply = await ask([system('Triage'), user('use cats')]);
    await ask([system('Expert'), user('use cats'), reply, result(reply.tool_calls[0], 'handed')]);
  });
  expect(chat.kinds).toBe('system human ai tool system ai halt');
  await chat.ask('More');
  expect(chat.sent.at(-1)).toEqual(['Expert', 'use cats', '', 'handed', 'Answer to handed', 'More']);
});

test('a trimmed history goes on, and says how much was dropped', async () => {
  const chat = await run(async ({ ask }) => {
    let messages = [];
    for (const text of ['A', 'B', 'C']) {
      messages = [...messages.slice(-2), user(text)];
      messages.push(await ask(messages));
    }
  });
  expect(chat.steps('ai').map(({ dropped }) => dropped)).toEqual([undefined, undefined, 2]);
  expect(chat.steps('human')).toHaveLength(3);
});

test('a reply is known again without its text, and with defaults filled into its arguments', async () => {
  const chat = await run(async ({ ask }) => {
    const {
      tool_calls: [call],
    } = await ask([user('use cats')], {}, { site: { node: 'model' } });
    const filled = { ...call, function: { name: 'look', arguments: '{"limit":5,"topic":"cats"}' } };
    await ask([user('use cats'), { role: 'assistant', tool_calls: [filled] }, result(call, 'found')]);
  });
  expect(chat.kinds).toBe('human ai tool ai halt');
  expect(chat.path[1].inside).toEqual({ node: 'model' });
});

const said = (content) => ({ role: 'assistant', content });

test.each([
  ['hello', 'Answer to hello</code>\nCalling tools:\n[{"name": "python_interpreter"}]', []],
  ['hello', 'Answer to</code>\nCalling tools:\n[{"name": "python_interpreter"}]', []],
  ['hello', 'Answer to hello\nObservation: 42', ['Observation: 42']],
])('the reply to %j is drawn once when it is sent back as %j', async (question, rewritten, added) => {
  const { path } = await run(async ({ ask }) => {
    await ask([user(question)]);
    await ask([user(question), said(rewritten), user('more')]);
  });
  const steps = path.filter(({ kind }) => kind !== 'halt');
  expect(steps.slice(2).map(({ content }) => content)).toEqual([...added, 'more', 'Answer to more']);
});

test('a call that is sent back as text is drawn once, with the result that the sandbox saw', async () => {
  const { path } = await run(async ({ ask, seen }) => {
    const reply = await ask([user('use it')]);
    await seen(() => 'found')(reply.tool_calls[0]);
    await ask([user('use it'), said('Calling tools:\n[{"name": "look"}]'), user('more')]);
  });
  expect(drawn(path)).toEqual(['use it', 'look({"topic":"it"})', 'found', 'more', 'Answer to more']);
});

test('a reply that the script made up in place of the real one begins a list of its own', async () => {
  const { path } = await run(async ({ ask }) => {
    await ask([user('hello')]);
    await ask([user('hello'), said('Made up'), user('more')]);
  });
  expect(path.slice(2, 4)).toMatchObject([{ content: 'hello', fresh: true }, { content: 'Made up' }]);
});

test('a reply that follows a result is asked for again in its own list', async () => {
  const chat = await run(({ agent }) =>
    agent('use cats', async () => (await agent('Is this safe?')).length.toString()),
  );
  chat.conversation = regenerate(chat.conversation, chat.steps('ai').at(-1));
  await chat.resume();
  await chat.ask('More');
  expect(chat.sent.slice(3)).toEqual([
    ['use cats', '', '23'],
    ['use cats', '', '23', 'Answer to 23', 'More'],
  ]);
});

test('a result that was never sent does not bring its list back', async () => {
  const chat = await run(async ({ ask, seen }) => {
    await seen(() => 'found')((await ask([user('use cats')])).tool_calls[0]);
    await ask([user('B')]);
  });
  expect((await chat.ask('More')).sent.at(-1)).toEqual(['B', 'Answer to B', 'More']);
});

test('a question of any list becomes a case with its own calls', async () => {
  const chat = await run(async ({ agent }) => {
    await agent('use cats', () => 'found');
    await agent('B');
  });
  expect(chat.steps('human').map(({ id }) => caseFrom(chat.path, id))).toMatchObject([
    { question: 'use cats', calls: [{ name: 'look', args: { topic: 'cats' } }] },
    { question: 'B', calls: [] },
  ]);
});
