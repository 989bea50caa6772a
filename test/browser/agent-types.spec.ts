import { chunk, says } from '../support/endpoint';
import { button, expect, test } from './app';
import { asksWeather, contents, results } from './exchanges';

const acts = (city) => `Thought: I need ${city}.\nAction: get_weather\nAction Input: {"city": "${city}"}`;
const callsFunction = (city) => ({
  sse: [
    chunk({ function_call: { name: 'get_weather', arguments: JSON.stringify({ city }) } }, 'function_call'),
    '[DONE]',
  ],
});

const TYPES = [
  { name: 'Native tool calling', call: asksWeather, ending: '', offer: 'tools', role: 'tool', label: '' },
  {
    name: 'Legacy functions',
    call: callsFunction,
    ending: '',
    offer: 'functions',
    role: 'function',
    label: '',
  },
  {
    name: 'ReAct (text)',
    call: (city) => says(acts(city)),
    ending: 'Final Answer: ',
    offer: 'stop',
    role: 'user',
    label: 'Observation: ',
  },
  {
    name: 'Conversational ReAct (text)',
    call: (city) => says(acts(city)),
    ending: 'AI: ',
    offer: 'stop',
    role: 'user',
    label: 'Observation: ',
  },
  {
    name: 'Self-ask with search (text)',
    call: (city) => says(`Follow up: ${city}`),
    ending: 'So the final answer is: ',
    offer: 'stop',
    role: 'user',
    label: 'Intermediate answer: ',
  },
];

for (const { name, call, ending, offer, role, label } of TYPES) {
  test(`${name} completes a two-step question`, async ({ app }) => {
    const { requests } = await app.open([call('Oslo'), call('Rome'), says(`${ending}Both sunny.`)]);
    await (await app.panel('Agent')).getByLabel('Agent type').selectOption({ label: name });
    await app.ask('Oslo, then Rome?', 'Both sunny.');
    await expect(app.answer).toHaveText('Both sunny.');
    await expect(app.steps('tool')).toHaveCount(2);
    expect(['tools', 'functions', 'stop'].filter((field) => field in requests[2].body)).toEqual([offer]);
    expect(contents(requests[2], role).slice(-2)).toEqual([
      `${label}Sunny in Oslo, run 1`,
      `${label}Sunny in Rome, run 2`,
    ]);
  });
}

test('a text agent sends the edited prompt, returns a format error and cuts an invented result', async ({
  app,
}) => {
  const invents = says(`${acts('Oslo')}\nObservation: 99 degrees\nFinal Answer: Boiling.`);
  const { requests } = await app.open([says('Let me see.'), invents, says('Final Answer: Sunny.')], {
    settings: { strategy: 'react' },
  });
  const panel = await app.panel('Agent');
  await panel.getByLabel('Agent prompt').fill('Be brief. Use [{tool_names}].');
  await app.ask('Oslo?', 'Sunny.');

  await expect(app.steps('ai').first()).toContainText('could not parse this reply');
  await expect(app.steps('ai').nth(1)).toContainText('Thought I need Oslo.');
  await expect(app.steps('ai').nth(1)).toContainText(/invented the tool’s result.*99 degrees/);
  expect(contents(requests[2])).toEqual([
    'Be brief. Use [get_weather].',
    'Oslo?',
    'Let me see.',
    expect.stringMatching(/^Observation: Error.*invalid format/),
    acts('Oslo'),
    'Observation: Sunny in Oslo, run 1',
  ]);
  await button(panel, 'Restore the original prompt').click();
  await expect(panel.getByLabel('Agent prompt')).toHaveValue(/Action Input/);
});

test('memory keeps all turns, the last few or none, and a call with its result', async ({ app }) => {
  const { requests } = await app.open([
    says('A.'),
    asksWeather('Oslo'),
    says('B.'),
    says('C.'),
    says('D.'),
    says('AI: E.'),
  ]);
  const panel = await app.panel('Agent');
  const memory = panel.getByRole('combobox', { name: 'Memory' });
  await app.ask('a', 'A.');
  await app.ask('b', 'B.');
  expect(contents(requests[2], 'user')).toEqual(['a', 'b']);

  await memory.selectOption('The last few turns');
  await panel.getByLabel('Turns to remember').fill('1');
  await app.ask('c', 'C.');
  expect(requests[3].body.messages.map(({ role }) => role)).toEqual([
    'user',
    'assistant',
    'tool',
    'assistant',
    'user',
  ]);
  expect(results(requests[3])).toEqual(['Sunny in Oslo, run 1']);

  await memory.selectOption('None');
  await app.ask('d', 'D.');
  expect(contents(requests[4])).toEqual(['d']);

  await memory.selectOption('All earlier turns');
  await panel.getByLabel('Agent type').selectOption('conversational');
  await app.ask('e', 'E.');
  expect(contents(requests[5])).toEqual([expect.stringContaining('Human: a\nAI: A.\nHuman: b\nAI: B.'), 'e']);
});
