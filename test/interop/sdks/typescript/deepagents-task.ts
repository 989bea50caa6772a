import { createDeepAgent } from 'deepagents';
import { tool } from 'langchain';
import { z } from 'zod';

const observe = tool(({ city }) => `Sunny in ${city}`, {
  name: 'observe',
  description: 'Tells the weather.',
  schema: z.object({ city: z.string() }),
});
const forecaster = {
  name: 'forecaster',
  description: 'Knows the sky.',
  systemPrompt: 'Be brief.',
  tools: [observe],
};
const agent = createDeepAgent({ model: 'anthropic:claude-sonnet-4-5', subagents: [forecaster] });
const { messages } = await agent.invoke({ messages: '北京 or Oslo?' });
for (const { type, text } of messages) console.log(type, text);
