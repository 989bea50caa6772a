import { openai } from '@ai-sdk/openai';
import { isStepCount, streamText, tool } from 'ai';
import { z } from 'zod';

const outlook = tool({
  description: 'Tells the weather.',
  inputSchema: z.object({ city: z.string() }),
  execute: async ({ city }) => ({ city, sky: 'Sunny' }),
});
const result = streamText({
  model: openai('gpt-5'),
  prompt: '北京 or Oslo?',
  tools: { outlook },
  stopWhen: isStepCount(3),
  providerOptions: { openai: { reasoningEffort: 'low', metadata: { lesson: 'one' } } },
});
for await (const text of result.textStream) console.log(text);
console.log(await result.text, (await result.response).id, JSON.stringify(await result.totalUsage));
