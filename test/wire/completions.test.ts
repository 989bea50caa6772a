import OpenAI from 'openai';
import { expect, test } from 'vitest';
import server from '../../src/wire/completions/server';
import { composedResponse } from '../../src/wire/composed-response';

const { signal } = new AbortController();
const REPLY = { content: 'Once upon a time', reasoning: 'Hm', calls: [], usage: { input: 5, output: 3 } };

const { completions } = new OpenAI({
  apiKey: 'k',
  baseURL: 'http://127.0.0.1:9/v1',
  async fetch(url, { body }) {
    const { request } = server.decodeRequest({ url, body: JSON.parse(body) });
    return composedResponse(server.writeReply(REPLY, request), signal);
  },
});

test('LangChain’s list of one prompt is a question, and its defaults are not named', () => {
  const body = {
    model: 'm',
    prompt: ['Hi'],
    frequency_penalty: 0,
    logprobs: null,
    max_tokens: 256,
    n: 1,
    seed: null,
    suffix: '!',
  };
  const { request, unread } = server.decodeRequest({ url: '', body });
  expect(request).toEqual({
    messages: [{ role: 'user', content: 'Hi' }],
    tools: [],
    maxTokens: 256,
    stream: false,
  });
  expect([[...unread.keys()], server.recall(body).ok]).toEqual([['suffix'], true]);
});

test.each([
  [['a', 'b'], 'this one has 2'],
  [[], 'this one has 0'],
  [[1, 2], 'token ids'],
])('the prompt %j is refused', (prompt, words) => {
  expect(server.recall({ prompt }).failure.detail).toContain(words);
});

test('the real SDK reads a reply, whole and streamed', async () => {
  const whole = await completions.create({ model: 'm', prompt: 'Hi' });
  expect([whole.choices[0].text, whole.choices[0].finish_reason, whole.usage.total_tokens]).toEqual([
    REPLY.content,
    'stop',
    8,
  ]);
  let text = '';
  for await (const chunk of await completions.create({ model: 'm', prompt: 'Hi', stream: true }))
    text += chunk.choices[0].text;
  expect(text).toBe(REPLY.content);
});
