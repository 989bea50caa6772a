// One `import()` costs the first paint less than three.
import type { App } from '../../../playground/app.svelte';
import type { Load } from '../../../playground/feature';
import { RecordedRuns } from './recorded-runs';
import type { RecordedRun } from './unpack';

export const runOf = (app: App): Promise<RecordedRun> =>
  app.part(RecordedRuns).of(app.store.workspace.lesson);
export const settings: Load = () => import('../ui/RecordedSettings.svelte');
export const remedies: Load = () => import('../ui/RecordedRemedies.svelte');
