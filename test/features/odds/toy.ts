import { chatTemplate } from '../../../src/wire/chat-template/render';
import { byWords, TEMPLATE } from '../../support/llama-server';
import { IMPORTS } from '../../support/weather-tools';

/** An open model whose whole replies have these weights. */
export function toyModel({ replies = byWords, template = TEMPLATE } = {}) {
  const render = chatTemplate(template);
  return {
    name: 'Toy',
    prompt: async (body) => render(body),
    tokens: async () => undefined,
    async chances(prompt, texts, _signal?) {
      const all = Object.entries(replies(prompt));
      const weigh = (start) =>
        all.reduce((sum, [reply, weight]) => sum + (reply.startsWith(start) ? weight : 0), 0);
      return texts.map((text) => weigh(text) / weigh(''));
    },
  };
}

export const toolsSource = (descriptions: Record<string, string>) =>
  IMPORTS +
  Object.entries(descriptions)
    .map(
      ([name, description], index) =>
        `export const t${index} = tool(() => "ok", { ...${JSON.stringify({ name, description })}, schema: z.object({}) });`,
    )
    .join('\n');
