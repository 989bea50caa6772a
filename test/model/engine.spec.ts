// A tiny model cannot show this: only through many layers does a last digit grow.
import { expect, test } from '@playwright/test';
import { oddsOf } from '../../src/features/odds/odds';
import { loadEngine } from './load';
import { ORDER_BODIES } from './order-questions';

test('what the model has read before changes no digit of the odds', async () => {
  const { signal } = new AbortController();
  const body = ORDER_BODIES[17];
  const [fresh, used] = [await loadEngine(), await loadEngine()];
  const prompt = await used.prompt(body, signal);
  for (const length of [70, 330, 337, 800])
    await used.chances(prompt.slice(0, length), ['One', 'Two'], signal);
  expect(await oddsOf(used, body, signal)).toEqual(await oddsOf(fresh, body, signal));
});
