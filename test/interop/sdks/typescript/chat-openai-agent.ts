import { ChatOpenAI } from '@langchain/openai';
import { createAgent, tool } from 'langchain';
import { z } from 'zod';

const forecast = tool(({ city }) => `Sunny in ${city}`, {
  name: 'forecast',
  description: 'Tells the weather.',
  schema: z.object({ city: z.string() }),
});
const model = new ChatOpenAI({
  model: 'gpt-4o',
  topP: 0.9,
  modelKwargs: { seed: 7, enable_thinking: false },
});
const agent = createAgent({ model, tools: [forecast], systemPrompt: 'Be brief.' });
const { messages } = await agent.invoke({ messages: '北京 or Oslo?' });
for (const { text, response_metadata } of messages) console.log(text, JSON.stringify(response_metadata));
for await (const chunk of await model.stream('Again?')) console.log(JSON.stringify(chunk.content));
