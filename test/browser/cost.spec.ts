import { chunk, says } from '../support/endpoint';
import { button, expect, test } from './app';
import { asksFor, results } from './exchanges';
import { IMPORTS, plainTool } from './tools';

test('parallel calls overlap in the waterfall, and estimated tokens are marked', async ({ app, page }) => {
  // The first call cannot end before the second has.
  const source =
    `${IMPORTS}let open; const gate = new Promise((resolve) => (open = resolve));\n` +
    plainTool('waiter', 'await gate; return "waited";') +
    plainTool('opener', 'await new Promise((end) => setTimeout(end, 200)); open(); return "opened";');
  const counted = {
    sse: [
      chunk({ content: 'Fine.' }, 'stop'),
      { choices: [], usage: { prompt_tokens: 321, completion_tokens: 7 } },
      '[DONE]',
    ],
  };
  const { requests } = await app.open([asksFor('waiter', 'opener'), counted], { source });
  await app.ask('Both?', 'Fine.');
  expect(results(requests[1])).toEqual(['waited', 'opened']);
  await expect(app.steps('ai').last()).toContainText('321 tokens in, 7 out');

  await app.panel('Cost');
  const bars = page.getByTestId('waterfall').locator('[data-kind=tool] .bar');
  await expect(bars).toHaveCount(2);
  const [a, b] = [await bars.first().boundingBox(), await bars.last().boundingBox()];
  expect(Math.max(a.x, b.x)).toBeLessThan(Math.min(a.x + a.width, b.x + b.width));

  const turns = page.getByTestId('tokens').locator('tbody tr');
  const estimate = /^~[1-9]\d*$/;
  await expect(turns.first().getByRole('cell')).toHaveText([
    '',
    estimate,
    '~0',
    estimate,
    estimate,
    estimate,
  ]);
  await expect(turns.last().getByRole('cell')).toHaveText(['', estimate, estimate, estimate, '321', '7']);

  await app.button('Back one step').click();
  await expect(page.getByTestId('tokens').locator('tfoot td').last()).toHaveText(
    await turns.first().getByRole('cell').last().innerText(),
  );
});

test('selecting a tool highlights its code, its schema, its part of the request and its calls', async ({
  app,
}) => {
  const source = IMPORTS + plainTool('north', 'return "N";') + plainTool('south', 'return "S";');
  await app.open([asksFor('north', 'south'), says('Fine.')], { source });
  await app.ask('Both?', 'Fine.');
  const editor = await app.editor();
  await button(app.trace, 'south').click();

  await expect(app.tools.getByRole('button', { pressed: true })).toHaveText(['south']);
  await expect(app.trace.getByRole('button', { pressed: true })).toHaveText(['south']);
  await expect(app.steps('tool').last()).toHaveClass(/selected/);
  await expect(app.steps('tool').first()).not.toHaveClass(/selected/);
  const lit = await editor.locator('.selected-tool').first().boundingBox();
  const line = await editor.locator('.view-line', { hasText: /const\ssouth/ }).boundingBox();
  expect(lit.y).toBeCloseTo(line.y, 0);

  await app.button(/^Request 1/).click();
  await expect(app.inspector.getByTestId('request').locator('.selected')).toHaveText([/"name": "south"/]);
});
