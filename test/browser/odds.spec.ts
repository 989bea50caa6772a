import { toolsSource } from '../features/odds/toy';
import { startLlamaServer } from '../support/llama-server';
import { button, expect, test } from './app';

test('the odds follow the question, and a description is weighed', async ({ app, page }) => {
  const server = await startLlamaServer();
  const source = toolsSource({ ship: 'Tracks a parcel.', bill: 'Finds an order. Tells its price.' });
  const bar = (choice: string) => page.locator(`[data-testid=odds][data-choice="${choice}"]`);

  await test.step('a connection that has none points to Trials', async () => {
    await app.open([], { source });
    await button(await app.panel('Odds'), 'Open Trials').click();
    await expect(app.question).toBeHidden();
  });

  await app.import({
    format: 'toolglass',
    version: 1,
    name: 'Orders',
    files: [{ name: 'tools.ts', source }],
    endpoint: server.endpoint,
  });
  await expect(app.tools).toHaveAttribute('data-workspace', 'Orders');
  await app.ask('What price?', 'Hello.');
  await app.button('The odds').click();
  await expect(page.getByRole('region', { name: 'The odds' })).toContainText('last question: “What price?”');
  await expect(bar('bill')).toHaveAttribute('data-p', '0.7143');
  await expect(bar('')).toContainText('Answers in text');
  await expect(page.getByTestId('odds')).toHaveCount(3);

  await button(app.tool('bill'), 'Weigh each sentence').click();
  await expect(app.tool('bill').getByTestId('sentence')).toHaveText([
    'Finds an order. 0 71% without it',
    'Tells its price. +38 33% without it',
  ]);

  await app.question.fill('My parcel?');
  await expect(bar('ship')).toHaveText('ship 71% was 14%');
  await expect(app.tool('bill').getByTestId('tool-odds')).toContainText('14% was 71%');
  await server.close();
});
