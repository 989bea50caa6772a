// A look inside the model: the one string that it reads, and the tokens that it writes.
import type { Feature } from '../../playground/feature';

export { chatBodyOf } from './reads/chat-body';
export { readPrompt } from './reads/read-prompt';

export const inside: Feature = {
  requestTabs: [
    {
      id: 'reads',
      label: { en: 'What it reads', zh: '它读到什么' },
      load: () => import('./ui/Reads.svelte'),
    },
  ],
  inspectorTabs: [
    {
      id: 'writes',
      label: { en: 'What it writes', zh: '它写出什么' },
      contentOf: (step) => step.kind === 'ai' && step.traffic,
      load: () => import('./ui/Writes.svelte'),
    },
  ],
  insets: { toolActions: { load: () => import('./ui/ReadsButton.svelte'), isExtra: true } },
  importers: [
    {
      pick: (_, files) =>
        files.filter(({ name }) => /\.jinja2?$|^(tokenizer_config|chat_template).*\.json$/i.test(name)),
      open: async (app, files) => (await import('./ui/open')).openTemplate(app, files),
    },
  ],
};
