import { expect, it, onTestFinished, vi } from 'vitest';
import { DEFAULT_MODEL } from '../../../src/features/local-model/catalog';
import { LocalModels } from '../../../src/features/local-model/local-models.svelte';
import { Offer } from '../../../src/features/local-model/offer.svelte';
import { startComputer, until } from '../../support/computer';
import { fakeGguf, startModelHost, type HostBehaviour } from '../../support/model-host';

const SIZE = 300_000;
const HOLD = { at: 100_000, how: 'hold' } as const;
const { id, file } = DEFAULT_MODEL;
const ON_SITE = `models/${file}`;
const NOTICE = ON_SITE.replace('.gguf', '.LICENSE.txt');

async function setUp(behaviour: Partial<HostBehaviour> = {}, files = {}) {
  const mirror = await startModelHost({ bytes: fakeGguf(SIZE), ...behaviour });
  onTestFinished(mirror.close);
  const computer = await startComputer(files);
  async function open() {
    const tab = await computer.openTab();
    const { app } = tab;
    app.preferences.choose({ hub: mirror.url });
    const [offer, local] = [app.part(Offer), app.part(LocalModels)];
    await local.refresh();
    const selected = () => (app.models.source === 'local' ? app.store.workspace.localModel : undefined);
    const halfway = () => until(() => expect(offer.stored?.received).toBe(HOLD.at));
    return { ...tab, offer, local, selected, halfway };
  }
  return { mirror, open, ...(await open()) };
}

it('gets the mirror’s file with one press, selects it and lets the run go on; later it only selects it', async () => {
  const { mirror, offer, local, selected, app } = await setUp();
  await local.sources.lookAtSite();
  expect(local.sources.hostOf(DEFAULT_MODEL)).toBe(new URL(mirror.url).host);
  const [onready, gone] = [vi.fn(), vi.fn()];
  offer.showIn(onready);
  offer.showIn(gone)();
  await offer.accept();
  expect([selected(), onready.mock.calls.length, gone.mock.calls.length]).toEqual([id, 1, 0]);

  app.store.update({ source: 'manual', localModel: undefined });
  await offer.accept();
  expect([selected(), mirror.requests.length]).toEqual([id, 1]);
});

it('prefers the site’s own copy, and says so beforehand', async () => {
  const files = { [ON_SITE]: Buffer.from(fakeGguf(SIZE)), [NOTICE]: `${file} is…` };
  const { mirror, local } = await setUp({}, files);
  await local.sources.lookAtSite();
  expect(local.sources.hostOf(DEFAULT_MODEL)).toBeUndefined();
  const stored = await local.download({ ...DEFAULT_MODEL, bytes: SIZE });
  expect([stored.complete, mirror.requests]).toEqual([true, []]);
});

it('goes to the mirror from a site that answers every address with its page', async () => {
  const { offer, local, selected } = await setUp(
    {},
    { [ON_SITE]: '<!doctype html>', [NOTICE]: '<!doctype html>' },
  );
  await local.sources.lookAtSite();
  expect(local.sources.hostOf(DEFAULT_MODEL)).toBeDefined();
  await offer.accept();
  expect([selected(), local.problem]).toEqual([id, undefined]);
});

it('takes the same file from a disk for the model', async () => {
  const { mirror, offer, local, selected } = await setUp();
  await local.add(new File([fakeGguf(1000)], file));
  await offer.accept();
  expect([selected(), mirror.requests]).toEqual([`file:${file}`, []]);
});

it('changes nothing when the download fails, and keeps the failure in sight until it is dismissed', async () => {
  const { offer, local, app } = await setUp({ status: 403 });
  expect(offer.needsPlace).toBe(false);
  await offer.accept();
  expect([local.problem.subject, app.models.source, offer.needsPlace]).toEqual([
    'hub-refused',
    'scripted',
    true,
  ]);
  offer.dismiss();
  expect(offer.needsPlace).toBe(false);
});

it('asks for nothing when the browser says that there is no room', async () => {
  const { mirror, offer, local, window } = await setUp();
  Object.assign(window.navigator, { storage: { estimate: async () => ({ quota: 150e6, usage: 30e6 }) } });
  await offer.accept();
  expect(local.problem).toMatchObject({ subject: 'storage-full', detail: '378 MB needed, 120 MB available' });
  expect(mirror.requests).toEqual([]);
});

it('shows a second tab the progress, and lets it go on when the first stops', async () => {
  const { mirror, open, ...first } = await setUp({ interruption: HOLD });
  const second = await open();
  const firstPress = first.offer.accept();
  await second.halfway();

  const cancelled = second.offer.accept();
  await until(() => expect(second.local.isWaiting).toBe(true));
  second.local.cancel();
  await cancelled;
  expect([second.local.isWaiting, second.local.problem, first.offer.isDownloading]).toEqual([
    false,
    undefined,
    true,
  ]);

  const secondPress = second.offer.accept();
  await until(() => expect(second.offer.isDownloading).toBe(true));
  expect(mirror.requests).toHaveLength(1);
  first.local.cancel();
  await Promise.all([firstPress, secondPress]);
  expect(second.selected()).toBe(id);
  expect(mirror.requests.map(({ range }) => range)).toEqual([undefined, expect.stringMatching(/^bytes=9/)]);
  await until(() => expect(first.offer.stored.complete).toBe(true));
});

it('does not overrule a choice that was made meanwhile, but keeps offering the model', async () => {
  const { offer, app, selected } = await setUp();
  const press = offer.accept();
  app.store.update({ source: 'manual' });
  await press;
  expect([offer.stored.complete, selected(), offer.needsPlace]).toEqual([true, undefined, true]);
});

it('is offered when the in-page source is chosen with nothing stored', async () => {
  const { offer, app } = await setUp();
  app.store.update({ source: 'local' });
  expect(offer.needsPlace).toBe(true);
  offer.showIn(() => undefined);
  expect(offer.needsPlace).toBe(false);
});
