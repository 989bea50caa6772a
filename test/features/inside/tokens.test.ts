import { describe, expect, test } from 'vitest';
import { cellsIn, spell, tokenText } from '../../../src/features/inside/cells';
import { cutToPages, pagesOf } from '../../../src/features/inside/pages';
import { hasGaps } from '../../../src/features/inside/writes/parsed';
import { percent, writtenTokens } from '../../../src/features/inside/writes/written-tokens';
import type { AiStep } from '../../../src/kernel/step';

const token = (piece: string | number[]) => ({ bytes: [...Buffer.from(piece as string)] });
const entry = (text: string, chance: number) => ({ token: text, ...token(text), logprob: Math.log(chance) });
const listing = (content: unknown, index = 0) =>
  JSON.stringify({ choices: [{ index, logprobs: { content } }] });

describe('cells', () => {
  test('tokens that share a character are drawn together', () => {
    const { text, cells } = spell(['a', [0xe9, 0x84], [0x9e, 0xf0, 0x9f], [0x98], [0x80], '州'].map(token));
    expect(cells.map(({ start, end, tokens }) => [text.slice(start, end), tokens.length])).toEqual([
      ['a', 1],
      ['鄞😀', 4],
      ['州', 1],
    ]);
    expect(tokenText(cells[1].tokens[0])).toBe('\\xE9\\x84');
  });

  test('half a character whose rest never comes spoils no other token', () => {
    expect(spell([[0xe9], 'a', [0xe9, 0x84]].map(token)).text).toBe('\ufffda\ufffd');
  });

  test('a tokenizer may put a space before a word, and must otherwise spell the text', () => {
    const ends = (text: string) => cellsIn(text, ['<s>', ' Hi', ' you'].map(token))?.map(({ end }) => end);
    expect(ends('<s>Hi you')).toEqual([3, 5, 9]);
    expect(ends('<s>Ho you')).toBeUndefined();
    expect(ends('<s>Hi you!')).toBeUndefined();
  });

  test('pages hold every cell once, and cut no character', () => {
    const text = `a${'😀'.repeat(30_000)}`;
    const cells = cutToPages(text, [{ start: 0, end: text.length }]);
    const pages = pagesOf(cells).map(({ start, end }) => text.slice(cells[start].start, cells[end - 1].end));
    expect(pages.length).toBeGreaterThan(3);
    expect(pages.join('')).toBe(text);
    expect(pages.filter((page) => !page.isWellFormed())).toEqual([]);
  });
});

describe('written tokens', () => {
  const written = {
    ...entry('b', 0.25),
    top_logprobs: [entry('c', 0.125), entry('b', 0.25), entry('a', 0.5)],
  };

  test('a whole reply gives each token with its runners-up, likeliest first', () => {
    const [{ chance, runnersUp }] = writtenTokens(listing([written]));
    expect(chance).toBeCloseTo(0.25);
    expect(runnersUp.map(tokenText)).toEqual(['a', 'c']);
  });

  test('a stream gives those of its first choice', () => {
    const events = [listing([written]), listing([entry('x', 1)], 1), listing(null), listing([entry('d', 1)])];
    const raw = `: ping\n\n${events.map((event) => `data: ${event}\n\n`).join('')}data: [DONE]`;
    expect(spell(writtenTokens(raw)).text).toBe('bd');
  });

  test('what servers leave out or spell oddly', () => {
    const content =
      '[{"token":"好","bytes":null,"logprob":-0.0},{"token":"x","logprob":-9999.0},{"token":"y"},7]';
    const tokens = writtenTokens(`{"choices":[{"logprobs":{"content":${content}}}]}`);
    expect(tokens.map((one) => [tokenText(one), one.chance])).toEqual([
      ['好', 1],
      ['x', undefined],
      ['y', undefined],
      ['', undefined],
    ]);
    for (const raw of ['', '{"choices":[{"logprobs":null}]}', '"logprobs"', '{"logprobs'])
      expect(writtenTokens(raw)).toEqual([]);
  });

  test('a listing has gaps if it does not spell the reply’s words and its calls’ names', () => {
    const step = { content: 'Let me look.', calls: [{ name: 'now' }] } as AiStep;
    expect(hasGaps(step, 'Let me look.\n{"name": "now"}')).toBe(false);
    expect(hasGaps(step, 'Let me look.')).toBe(true);
    expect(hasGaps(step, 'Let look.{"name": "now"}')).toBe(true);
    expect(hasGaps({ ...step, edited: true }, 'Before the edit')).toBe(false);
  });

  test('a chance is never rounded to a certainty', () => {
    expect([0, 0.0004, 0.4567, 0.9996].map(percent)).toEqual(['<0.1%', '<0.1%', '45.7%', '>99.9%']);
  });
});
