import { expect, test } from 'vitest';
import { manualModel } from '../../../src/adapters/models/manual-model';
import { scriptedModel } from '../../../src/adapters/models/scripted-model';
import { Chat } from '../../support/agent';

const CALLS = [
  { name: 'get_weather', args: { location: '北京🌞' } },
  { name: 'add', args: { a: 6, b: 7 } },
];
const ANSWER = '{{result 2}}, {{result 1}}';
const SCRIPTS = [
  { strategy: 'native', replies: [{ calls: CALLS }, { content: ANSWER }] },
  { strategy: 'functions', replies: [...CALLS.map((call) => ({ calls: [call] })), { content: ANSWER }] },
  {
    strategy: 'react',
    replies: [
      ...CALLS.map(({ name, args }) => ({
        content: `Action: ${name}\nAction Input: ${JSON.stringify(args)}`,
      })),
      { content: `Final Answer: ${ANSWER}` },
    ],
  },
].map((script) => ({ ...script, question: 'Both, please?' }));
const chatWith = (strategy, stream = true) =>
  new Chat(scriptedModel(SCRIPTS, strategy, 0), { strategy, stream });

test.each(
  SCRIPTS.flatMap(({ strategy }) => [
    [strategy, true],
    [strategy, false],
  ]),
)('a %s script quotes real results and needs no repair, streamed: %s', async (strategy, stream) => {
  const chat = await chatWith(strategy, stream).ask(' Both,  please？');
  await chat.ask('Both, please?');
  expect(chat.last).toMatchObject({ source: 'scripted', text: '13, sunny in 北京🌞' });
  expect(chat.steps('ai').flatMap(({ notes }) => notes)).toEqual([]);
});

test('another question is off the script', async () => {
  expect((await chatWith('native').ask('Both?')).last.failure).toEqual({ code: 'off-script' });
});

test('a script can be stopped while it streams', async () => {
  const chat = chatWith('native');
  await chat.ask('Both, please?', { onDraft: () => chat.controller.abort() });
  expect([chat.kinds, chat.status]).toEqual(['human halt', 'stopped']);
});

test('a user who plays the model can get the arguments wrong, and can stop', async () => {
  const replies = [{ content: '', calls: [{ id: 'x', name: 'add', arguments: '{a: 6}' }] }];
  const chat = await new Chat(manualModel(async () => replies.shift())).ask();
  expect(chat.path.slice(1)).toMatchObject([
    { source: 'manual' },
    { failure: { code: 'bad-json' } },
    { failure: { code: 'stopped' } },
  ]);
});
