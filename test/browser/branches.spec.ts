import { says } from '../support/endpoint';
import { button, expect, test } from './app';
import { asksWeather, contents, results, sentArguments } from './exchanges';
import { WEATHER } from './tools';

test('an edited question and a regenerated reply are branches to switch and compare', async ({
  app,
  page,
}) => {
  const { requests } = await app.open([says('One.'), says('Two.'), says('Three.'), says('Four.')]);
  await app.ask('First?', 'One.');
  await app.button('Edit the question').click();
  await page.getByRole('textbox', { name: 'Edit the question' }).fill('Second?');
  await app.button('Go on as a new branch').click();
  await app.answers('Two.');
  await expect(app.steps('human')).toContainText('Edited');

  await app.button('Regenerate this reply').click();
  await app.answers('Three.');
  await expect(app.trace.getByText('Branch 2 of 2')).toHaveCount(2);

  await app.button('Compare branches').click();
  const difference = page.getByTestId('first-difference').getByRole('cell');
  await expect(difference).toHaveText([/Two\./, /Three\./]);
  await page.getByLabel('Left branch').selectOption({ index: 0 });
  await expect(difference).toHaveText([/First\?/, /Second\?/]);
  await app.button('Show this branch').first().click();
  await app.answers('One.');

  await app.ask('More?', 'Four.');
  await app.button('Next branch').click();
  await expect(app.steps('human')).toHaveText([/Second\?/]);
  expect(requests.map((request) => contents(request))).toEqual([
    ['First?'],
    ['Second?'],
    ['Second?'],
    ['First?', 'One.', 'More?'],
  ]);
});

test('edited arguments and results keep the results of the other calls', async ({ app, page }) => {
  const { requests } = await app.open([
    asksWeather('Oslo', 'Rome'),
    says('One.'),
    says('Two.'),
    says('Three.'),
  ]);
  await app.ask('Two cities?', 'One.');

  await app.button('Edit the arguments').first().click();
  await app.trace.getByLabel('city').fill('Bern');
  await app.button('Go on as a new branch').click();
  await app.answers('Two.');
  await expect(app.steps('ai').first()).toContainText('Edited');
  expect(sentArguments(requests[2])).toEqual([{ city: 'Bern' }, { city: 'Rome' }]);
  expect(results(requests[2])).toEqual(['Sunny in Bern, run 3', 'Sunny in Rome, run 2']);

  await app.button('Edit the result').last().click();
  await page.getByRole('textbox', { name: 'Edit the result' }).fill('Snow');
  await app.button('Go on as a new branch').click();
  await app.answers('Three.');
  await expect(app.steps('tool').last()).toContainText('Edited');
  expect(results(requests[3])).toEqual(['Sunny in Bern, run 3', 'Snow']);

  await app.button('Previous branch').last().click();
  await app.answers('Two.');
  await app.button('Previous branch').first().click();
  await app.answers('One.');
  await expect(app.steps('tool')).toHaveText([/Oslo, run 1/, /Rome, run 2/]);
  expect(requests).toHaveLength(4);
});

test('one call runs again with edited code', async ({ app }) => {
  const { requests } = await app.open([asksWeather('Oslo', 'Rome'), says('One.'), says('Two.')]);
  await app.ask('Two cities?', 'One.');
  await app.writeCode(WEATHER.replace('Sunny', 'Foggy'));
  await button(app.steps('tool').last(), 'Run again with the present code').click();
  await app.answers('Two.');
  expect(results(requests[2])).toEqual(['Sunny in Oslo, run 1', 'Foggy in Rome, run 1']);
  await app.button('Previous branch').click();
  await expect(app.steps('tool').last()).toContainText('Sunny in Rome, run 2');
});

test('a branch from the middle of a batch can be switched back', async ({ app }) => {
  await app.open([asksWeather('Oslo', 'Lima'), says('One.'), says('Two.')]);
  await app.ask('Weather?', 'One.');
  await app.button('Back one step').click();
  await app.button('Back one step').click();
  await expect(app.steps('tool')).toHaveCount(1);
  await app.button('Branch from here').click();
  await app.answers('Two.');
  await app.button('Previous branch').click();
  await app.answers('One.');
});

test('an open edit keeps its text while the run goes on', async ({ app, page }) => {
  await app.open([says('One.'), says('Two.')]);
  await app.ask('First?', 'One.');
  await app.button('Edit the question').click();
  const edit = page.getByRole('textbox', { name: 'Edit the question' });
  await edit.fill('Half typed');
  await app.ask('Second?', 'Two.');
  await expect(edit).toHaveValue('Half typed');
});
