import { expect, test } from 'vitest';
import { chancesOf } from '../../../src/wire/llama-cpp/chances';

const { signal } = new AbortController();

/** The next tokens after each text. Both are written with one character for each byte. */
function modelOf(table: Record<string, Record<string, number>>) {
  const asked: string[] = [];
  const next = async (written) => {
    const text = Buffer.from(written.flatMap(({ bytes }) => bytes)).toString('latin1');
    asked.push(text);
    const listed = Object.entries(table[text] ?? {});
    return listed.map(([piece, chance], id) => ({ id, chance, bytes: [...Buffer.from(piece, 'latin1')] }));
  };
  return { asked, next };
}

const near = (chances: number[]) => chances.map((chance) => expect.closeTo(chance, 6));

test('every way of spelling a text counts, and so does a token that goes past its end', async () => {
  const { next, asked } = modelOf({
    '': { ab: 0.5, a: 0.2, abcd: 0.1, x: 0.2 },
    a: { b: 0.5, bc: 0.5 },
    ab: { c: 0.5, z: 0.5 },
  });
  expect(await chancesOf(['abc', 'ab', '', 'q'], next, signal)).toEqual(near([0.5, 0.8, 1, 0]));
  expect(asked).toEqual(['', 'a', 'ab']);
});

test('a character may be spelt in parts', async () => {
  const { next } = modelOf({ '': { '\xe8\xae': 0.6, '': 0.4 }, '\xe8\xae': { '\xa2': 0.5, '\xa1': 0.25 } });
  expect(await chancesOf(['订', '计'], next, signal)).toEqual(near([0.3, 0.15]));
});

test('a start that is next to impossible costs no pass', async () => {
  const { next, asked } = modelOf({ '': { a: 0.00001, b: 0.9 }, b: { b: 1 } });
  expect(await chancesOf(['aa', 'bb'], next, signal)).toEqual(near([0, 0.9]));
  expect(asked).toEqual(['', 'b']);
});

test('an abort ends the walk with its reason', async () => {
  const controller = new AbortController();
  const { next, asked } = modelOf({ '': { a: 1 }, a: { b: 1 } });
  const walking = chancesOf(['ab'], next, controller.signal);
  controller.abort('stale');
  await expect(walking).rejects.toBe('stale');
  expect(asked).toEqual(['']);
});
