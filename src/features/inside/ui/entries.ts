// The ways into the views. They are one module, since each `import()` in the descriptor costs the first paint.
import type { App } from '../../../playground/app.svelte';
import type { InspectorTab, RequestTab } from '../../../playground/feature';
import { READS, WRITES } from './labels';
import { loadSheet } from './sheet';

export { default } from './ReadsButton.svelte';
export * as onReply from './WritesButton.svelte';

export const requestTabs: RequestTab[] = [
  { id: 'reads', label: READS, load: () => import('./Reads.svelte') },
];

export const inspectorTabs: InspectorTab[] = [
  {
    id: 'writes',
    label: WRITES,
    contentOf: (step) => step.kind === 'ai' && step.traffic,
    load: () => import('./Writes.svelte'),
  },
];

/** Shows a dropped template at work: on the request whose prompt is being inspected, or else on the next. */
export async function openTemplate(app: App, files: File[]): Promise<void> {
  const { view } = app;
  const { OwnTemplate } = await import('../template/own-template.svelte');
  await app.part(OwnTemplate).take(files);
  const { inspection } = view;
  view.dialog = undefined;
  view.showPanel('tools');
  if (inspection?.tab === 'reads') view.inspection = inspection;
  else view.overEditor = loadSheet;
}
