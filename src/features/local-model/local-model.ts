import type { Model } from '../../kernel/model';
import type { App } from '../../playground/app.svelte';
import { chatFormat } from '../../wire/chat';
import { wireModel } from '../../wire/wire-model';

/** It has no stall timeout: on a slow machine, reading the prompt alone can take minutes. */
export const modelInPage = (app: App, id: string): Model =>
  wireModel({
    source: 'local',
    format: chatFormat,
    target: { baseUrl: '', model: id },
    send: ({ body }, signal) =>
      import('./model-loader.svelte').then(
        ({ ModelLoader }) => app.part(ModelLoader).send(id, body, signal),
        () => ({ code: 'not-loaded' }),
      ),
  });
