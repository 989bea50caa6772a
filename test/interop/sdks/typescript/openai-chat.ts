import OpenAI from 'openai';
import { zodFunction } from 'openai/helpers/zod';
import { z } from 'zod';

const weather = zodFunction({
  name: 'weather',
  description: '查天气。',
  parameters: z.object({ city: z.string() }),
  function: ({ city }) => `Sunny in ${city}`,
});
const ownFields = { enable_thinking: true };
const runner = new OpenAI().chat.completions.runTools({
  model: 'gpt-4o',
  messages: [{ role: 'user', content: '北京 or Oslo? 😀' }],
  tools: [weather],
  stream: true,
  seed: 7,
  top_p: 0.9,
  ...ownFields,
});
for await (const chunk of runner) console.log(JSON.stringify(chunk));
console.log(await runner.finalContent());
