// The engine around a network whose wishes the test sets.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readGgufHeader } from '../../../../src/features/local-model/gguf-header';
import { GraniteEngine, needsLlamaCpp } from '../../../../src/features/local-model/granite';
import { Reader } from '../../../../src/features/local-model/granite/reader';
import { Tokenizer } from '../../../../src/features/local-model/tokenizer';
import { completionResponse } from '../../../../src/features/local-model/completion-response';
import { chatFormat } from '../../../../src/wire/chat';
import { wireModel } from '../../../../src/wire/wire-model';
import { tinyGranite, TOKENS } from './tiny-granite';

const { metadata } = await readGgufHeader(tinyGranite());
const tokenizer = Tokenizer.of(metadata);
const { signal } = new AbortController();
const TOOLS = ['add', 'add_up'].map((name) => ({ type: 'function', function: { name } }));
const call = (name: string, args = '{}') =>
  `<tool_call>\n{"name": "${name}", "arguments": ${args}}\n</tool_call>`;

/** `replies` has the weight of each whole reply. */
function wishing(replies: string | Record<string, number>, context = 400) {
  const wishes = Object.entries(typeof replies === 'string' ? { [replies]: 1 } : replies).map(
    ([text, weight]) => ({
      ids: tokenizer.encode(`${text}<|end|>`),
      weight,
    }),
  );
  const passes: number[] = [];
  function after(last) {
    const ids = [];
    for (let node = last; node; node = node.parent) ids.unshift(node.id);
    const written = ids.slice(
      ids.findLastIndex((_, at) => ids.slice(at - 2, at + 1).join() === '65,73,58') + 1,
    );
    const weights = TOKENS.map(() => 1e-12);
    for (const wish of wishes)
      if (written.every((id, at) => id === wish.ids[at])) weights[wish.ids[written.length]] += wish.weight;
    const total = weights.reduce((sum, weight) => sum + weight);
    return Float32Array.from(weights, (weight) => Math.log(weight / total));
  }
  async function read(nodes, wanted) {
    passes.push(nodes.length);
    for (const node of nodes) {
      expect(node.parent ? node.parent.memory : true).toBeTruthy();
      node.memory = new Float32Array();
    }
    return nodes.slice(nodes.length - wanted).map(after);
  }
  const engine = new GraniteEngine(new Reader({ read }, context), tokenizer, metadata);
  async function ask(fields = {}, content = 'Go', stop = signal) {
    const body = { messages: [{ role: 'user', content }], tools: TOOLS, ...fields };
    const { choices, usage } = await engine.complete(body, () => {}, stop);
    const [{ message, finish_reason: finish, logprobs }] = choices;
    const calls = message.tool_calls?.map((each) => `${each.function.name}${each.function.arguments}`) ?? [];
    return { text: message.content, calls, finish, usage, tokens: logprobs.content };
  }
  return { engine, ask, passes };
}

describe('a reply', () => {
  test.each([
    ['text', '北京 is 3 °C.\n', { text: '北京 is 3 °C.\n', calls: [], finish: 'stop' }],
    [
      'two calls',
      `${call('add')}\n${call('add_up')}`,
      { text: null, calls: ['add{}', 'add_up{}'], finish: 'tool_calls' },
    ],
    ['text and a call', `I will add.\n${call('add')}`, { text: 'I will add.', calls: ['add{}'] }],
    [
      'long numbers',
      call('add', '{"id": 123456789012345678901, "x": 2.0}'),
      { calls: ['add{"id":123456789012345678901,"x":2.0}'] },
    ],
    ['a call with no closing tag', call('add').replace('</tool_call>', ''), { text: null, calls: ['add{}'] }],
    ['a broken call', call('add', '{"a": }'), { text: call('add', '{"a": }'), calls: [], finish: 'stop' }],
  ])('of %s is read', async (_name, written, expected) => {
    const reply = await wishing(written).ask();
    expect(reply).toMatchObject(expected);
    expect(String(Buffer.from(reply.tokens.flatMap(({ bytes }) => bytes)))).toBe(`${written}<|end|>`);
  });

  test('streams as the page’s own reader expects', async () => {
    const { engine } = wishing(`好。\n${call('add', '{"a": 1}')}\n${call('add_up')}`);
    const send = ({ body }) =>
      completionResponse((onChunk, stop) => engine.complete(body, onChunk, stop), true, signal);
    const model = wireModel({
      source: 'local',
      format: chatFormat,
      target: { baseUrl: '', model: '' },
      send,
    });
    const tools = [{ name: 'add', description: '', parameters: {} }];
    const { reply, failure } = await model.complete(
      { messages: [{ role: 'user', content: 'Go' }], tools, stream: true },
      { signal },
    );
    expect(failure).toBeUndefined();
    expect(reply).toMatchObject({
      content: '好。',
      calls: [{ name: 'add', arguments: '{"a":1}' }, { name: 'add_up' }],
      finishReason: 'tool_calls',
      notes: [],
      model: 'Tiny',
    });
  });

  test('has each token’s own chance and its runners-up', async () => {
    const [{ token, logprob, top_logprobs: top }] = (await wishing({ Yes: 3, No: 1 }).ask()).tokens;
    expect([token, Math.exp(logprob)]).toEqual(['Y', expect.closeTo(0.75)]);
    expect(top.slice(0, 2).map((each) => each.token)).toEqual(['Y', 'N']);
  });

  test('ends before the first stop sequence, wherever tokens divide it', () =>
    fc.assert(
      fc.asyncProperty(
        fc.string({ unit: fc.constantFrom(...'ab\n 京'), maxLength: 12 }),
        fc.string({ unit: fc.constantFrom(...'ab\n京'), minLength: 1, maxLength: 3 }),
        async (text, stop) => void expect((await wishing(text).ask({ stop })).text).toBe(text.split(stop)[0]),
      ),
      { seed: 1, numRuns: 60 },
    ));

  test('is cut at max_tokens, and where the context ends', async () => {
    expect(await wishing('Hello').ask({ max_tokens: 2 })).toMatchObject({ text: 'He', finish: 'length' });
    const { finish, usage } = await wishing('x'.repeat(99), 40).ask();
    expect([finish, usage.total_tokens]).toEqual(['length', 40]);
  });
});

describe('a request', () => {
  const wishes = { Hi: 9, [`${call('add')}\n${call('add')}`]: 2, [call('add_up')]: 1 };

  test.each([
    [{}, []],
    [{ tool_choice: 'required' }, ['add{}', 'add{}']],
    [{ tool_choice: 'required', parallel_tool_calls: false }, ['add{}']],
    [{ tool_choice: { type: 'function', function: { name: 'add_up' } } }, ['add_up{}']],
  ])('with %j is followed', async (fields, calls) => {
    expect((await wishing(wishes).ask(fields)).calls).toEqual(calls);
  });

  test('that forbids calls, or has no tools, gets none', async () => {
    const { ask } = wishing({ Hi: 1, [call('add')]: 9 });
    expect(await ask({ tool_choice: 'none' })).toMatchObject({ text: 'Hi', calls: [] });
    expect(await ask({ tools: undefined })).toMatchObject({ text: call('add'), calls: [] });
  });

  test('gets arguments as an object, though the model would rather quote them', async () => {
    const { ask } = wishing({ [call('add', '"{}"')]: 9, [call('add', '{"a": 1}')]: 1 });
    expect((await ask()).calls).toEqual(['add{"a":1}']);
  });

  test('with a temperature samples by the chances, and a seed repeats it', async () => {
    const { ask } = wishing({ A: 7, B: 2, C: 1 });
    const draw = async (fields) => {
      let all = '';
      for (let seed = 0; seed < 100; seed++)
        all += (await ask({ temperature: 1, seed, max_tokens: 1, ...fields })).text;
      return all;
    };
    const drawn = await draw({});
    expect(Math.abs(drawn.match(/A/g).length - 70)).toBeLessThan(10);
    expect(drawn).toContain('C');
    expect(await draw({})).toBe(drawn);
    for (const fields of [{ top_p: 0.8 }, { top_k: 2 }, { min_p: 0.2 }])
      expect(new Set(await draw(fields))).toEqual(new Set('AB'));
  });

  test.each([
    [{ temperature: 'hot' }, 'temperature'],
    [{ messages: [] }, 'messages'],
    [{ tool_choice: { function: { name: 'sub' } } }, '"sub", which is not in tools'],
    [{ tool_choice: 'required', tools: [] }, 'no tools'],
    [{ messages: [{ role: 'user', content: [{ type: 'image_url' }] }] }, 'only text'],
  ])('with %j is refused', async (fields, words) => {
    await expect(wishing('Hi').ask(fields)).rejects.toThrow(words);
  });

  test.each([500, 1e6])('of %i characters is past the context, and is refused unread', async (length) => {
    const { ask, passes } = wishing('Hi');
    await expect(ask({}, 'x'.repeat(length))).rejects.toMatchObject({ code: 'context-full' });
    expect(passes).toEqual([]);
  });

  test('goes to llama.cpp only for what this engine cannot do', () => {
    const usual = [
      {},
      { n: 1 },
      { response_format: { type: 'text' } },
      { presence_penalty: 0 },
      { logit_bias: null },
    ];
    const other = [
      { n: 2 },
      { response_format: { type: 'json_object' } },
      { frequency_penalty: 1 },
      { logit_bias: { 1: 2 } },
    ];
    expect([...usual, ...other].filter(needsLlamaCpp)).toEqual(other);
  });
});

describe('work is saved', () => {
  const [long, other] = ['The sea is wide. '.repeat(12), 'A hill is high. '.repeat(12)];
  const unread = ({ usage }) => usage.prompt_tokens - usage.prompt_tokens_details.cached_tokens;

  test('a beginning is read once, across questions and branches, until newer ones push it out', async () => {
    const { ask } = wishing('Hi');
    await ask({}, `${long}One?`);
    await ask({}, other);
    expect(unread(await ask({}, `${long}Two?`))).toBe('Two?'.length + 4);
    await ask({}, other.toUpperCase().repeat(2));
    expect(unread(await ask({}, other))).toBeGreaterThan(other.length - 5);
  });

  test('a stop keeps what was read', async () => {
    const { engine, ask, passes } = wishing('Hi');
    const stop = new AbortController();
    const body = { messages: [{ role: 'user', content: long }], stream: true };
    await expect(engine.complete(body, () => passes.length && stop.abort(), stop.signal)).rejects.toThrow(
      'aborted',
    );
    expect((await ask({}, long)).usage.prompt_tokens_details.cached_tokens).toBe(passes[0]);
  });

  test('words from the prompt are written several to a pass', async () => {
    const text = 'The quick brown fox jumps over the lazy dog';
    const { ask, passes } = wishing(text);
    expect((await ask({}, `Say: ${text}`)).text).toBe(text);
    expect(passes.length).toBeLessThan(text.length / 3);
  });
});

test('chances tell apart names that share a beginning, and count a token that runs past the text', async () => {
  const { engine } = wishing({ Hi: 5, [call('add')]: 3, [call('add_up')]: 2 });
  const texts = [
    '',
    '<tool_call>',
    ...['add', 'add"', 'add_up"', 'sub"'].map((name) => `<tool_call>\n{"name": "${name}`),
  ];
  expect(await engine.chances('AI:', texts, signal)).toEqual(
    [1, 0.5, 0.5, 0.3, 0.2, 0].map((each) => expect.closeTo(each)),
  );
});
