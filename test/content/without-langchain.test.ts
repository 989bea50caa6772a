// The lesson's claim, at a server that gets each body as its SDK wrote it. Prepared replies would even them out.
import { expect, test } from 'vitest';
import { findFolder, lessonIn } from '../../src/content/lessons';
import { compareRequests, requestsOf } from '../../src/content/lessons/compare-requests';
import { movesOf } from '../../src/features/course/play';
import { solutionOf } from '../../src/features/course/workspaces';
import { endpointModel } from '../../src/wire/endpoint-model';
import { attempt } from '../support/lessons';
import { serve } from '../support/user';

const completion = (message) => ({
  json: {
    id: 'chatcmpl-1',
    object: 'chat.completion',
    created: 0,
    model: 'test-model',
    choices: [
      {
        index: 0,
        message: { role: 'assistant', content: null, refusal: null, ...message },
        finish_reason: message.tool_calls ? 'tool_calls' : 'stop',
      },
    ],
  },
});

const callsFor = (rooms, idPrefix = 'call') =>
  rooms.map((room) => ({
    id: `${idPrefix}_${room}`,
    type: 'function',
    function: { name: 'get_temperature', arguments: `{"room":"${room}"}` },
  }));
const CALLS = callsFor(['kitchen', 'cellar']);

/** Runs both finished files. The model asks LangChain for `CALLS`, and the bare loop for `bareCalls`. */
async function runBoth(code, bareCalls = CALLS) {
  const lesson = lessonIn(findFolder('without-langchain'), code, 'en');
  const { baseUrl, requests } = await serve(
    [CALLS, bareCalls].flatMap((calls) => [
      completion({ tool_calls: calls }),
      completion({ content: 'Cool.' }),
    ]),
  );
  const transport = { fetch, mends: { read() {}, write() {} } };
  const model = endpointModel({ baseUrl, model: 'test-model' }, { key: '', headers: [] }, transport);
  const { seen, check } = await attempt(solutionOf(lesson), movesOf(lesson), model);
  const [left, right] = seen.runs.map((run) => requestsOf(run)[1]);
  return {
    bodies: requests.map(({ body }) => body),
    verdict: await check(lesson),
    likenesses: compareRequests([left, right], seen.decode).map(({ likeness }) => likeness),
  };
}

const QUESTION = { role: 'user', content: 'How warm are the kitchen and the cellar?' };
const REPLY = { role: 'assistant', content: null, tool_calls: CALLS };
const RESULTS = [
  { role: 'tool', tool_call_id: 'call_kitchen', content: '23 °C' },
  { role: 'tool', tool_call_id: 'call_cellar', content: '12 °C' },
];
const spaced = (call) => ({
  ...call,
  function: { ...call.function, arguments: call.function.arguments.replace(':', ': ') },
});

test.each([
  [
    'typescript',
    [{ ...REPLY, content: '' }, ...RESULTS.map((each) => ({ ...each, name: 'get_temperature' }))],
  ],
  ['python', [{ ...REPLY, tool_calls: CALLS.map(spaced) }, ...RESULTS]],
])(
  'in %s, the two files send the same requests, but for what the lesson names',
  async (code, inLangChain) => {
    const { bodies, verdict } = await runBoth(code);
    const [first, second, bareFirst, bareSecond] = bodies;
    expect(bodies).toHaveLength(4);
    expect(first).toMatchObject({ messages: [QUESTION], tools: [{ function: { name: 'get_temperature' } }] });
    expect(bareFirst).toEqual(first);
    expect(second).toEqual({ ...first, messages: [QUESTION, ...inLangChain] });
    expect(bareSecond).toEqual({ ...first, messages: [QUESTION, { ...REPLY, refusal: null }, ...RESULTS] });
    expect(verdict.isDone).toBe(true);
  },
);

test('a live model’s new ids do not fail the task, and are not called the same', async () => {
  const { verdict, likenesses } = await runBoth('typescript', callsFor(['kitchen', 'cellar'], 'other'));
  expect(verdict.isDone).toBe(true);
  expect(likenesses).toEqual(['same', 'respelled', 'respelled', 'respelled', 'same', 'same', 'same']);
});

test('a live model that replies differently is named as the cause', async () => {
  const { verdict } = await runBoth('typescript', callsFor(['cellar', 'kitchen']));
  expect(verdict).toMatchObject({
    met: [true, true, false],
    missing: expect.stringContaining('replied differently'),
  });
});
