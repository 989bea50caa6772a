import type { App } from '../../../playground/app.svelte';
import { OwnTemplate } from '../template/own-template.svelte';
import { loadSheet } from './sheet';

/** Shows a dropped template at work: on the inspected request if there is one, and else on the next. */
export async function openTemplate(app: App, files: File[]): Promise<void> {
  const { view } = app;
  await app.part(OwnTemplate).take(files);
  const { inspection } = view;
  view.dialog = undefined;
  view.showPanel('tools');
  if (inspection?.tab === 'reads') view.inspection = inspection;
  else view.overEditor = loadSheet;
}
