import { says } from '../support/endpoint';
import { expect } from './app';
import { shareDialog, test } from './sharing';

const DOT =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';

test('a pasted message’s parts are drawn, stored, shared and sent', async ({ app, page, student }) => {
  const { requests, origin } = await app.open([says('A dot.')]);
  const remote = `${origin}/remote.png`;
  const fetched = [];
  page.on('request', (request) => request.url() === remote && fetched.push(remote));
  const content = [
    { type: 'text', text: 'What are these?' },
    ...[DOT, remote].map((url) => ({ type: 'image_url', image_url: { url } })),
    { type: 'video_url', video_url: { url: 'clip.mp4' } },
  ];
  async function expectDrawn(reader) {
    const parts = reader.page.getByTestId('part');
    await expect(parts).toHaveText(['', new RegExp(`does not load: ${remote}`), /video_url/]);
    await expect(parts.getByRole('img')).toHaveJSProperty('naturalWidth', 1);
    await parts.last().locator('summary').click();
    await expect(parts.last()).toContainText('clip.mp4');
  }

  await app.import({ messages: [{ role: 'user', content }] });
  await expectDrawn(app);
  await app.ask('Well?', 'A dot.');
  expect(requests[0].body.messages[0].content).toEqual(content);

  const { dialog } = await shareDialog(app, /^As a recording/);
  await expect(dialog).toContainText('is without: image, video_url.');
  await page.keyboard.press('Escape');
  const { link } = await shareDialog(app, /^With this conversation/);
  await student.page.goto(link);
  await expectDrawn(student);
  await app.reload();
  await expectDrawn(app);
  await app.button('Make a case for trials').last().click();
  await expect(page.getByTestId('case-notice')).toContainText('is without: image, video_url.');
  expect(fetched).toEqual([]);
});

test('steps inside a call are drawn between it and its result, and fold away', async ({ app, page }) => {
  const reply = (text, calls = []) => ({
    kind: 'ai',
    strategy: 'native',
    content: text,
    text,
    calls,
    notes: [],
  });
  const inside = { callId: 'x', node: 'research' };
  const steps = [
    { kind: 'human', content: 'Find out' },
    reply('', [{ id: 'x', name: 'task', argsText: '{}', args: {} }]),
    { kind: 'human', content: 'Look it up', inside },
    { ...reply('It is 7'), inside },
    { kind: 'tool', callId: 'x', name: 'task', content: '7' },
  ].map((step, index) => ({ ...step, at: 0, id: `s${index}`, parentId: index ? `s${index - 1}` : null }));
  await app.visit();
  await app.import({ format: 'toolglass', version: 1, conversations: [{ id: 'c', headId: 's4', steps }] });

  const cards = page.getByTestId('step');
  await expect(cards).toHaveCount(5);
  expect(await cards.evaluateAll((all) => all.map(({ dataset }) => dataset.depth).join(''))).toBe('00110');
  await expect(cards.nth(2)).toContainText('research');
  await expect(app.button('Make a case for trials')).toHaveCount(1);
  await expect(cards.nth(2).getByRole('button', { name: /^Edit/ })).toHaveCount(0);
  await expect(cards.nth(3).getByRole('button', { name: /^Regenerate/ })).toHaveCount(0);
  await page.getByTestId('inside-call').click();
  await expect(cards).toHaveCount(3);
});
