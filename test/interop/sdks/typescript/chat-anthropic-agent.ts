import { ChatAnthropic } from '@langchain/anthropic';
import { createAgent, tool } from 'langchain';
import { z } from 'zod';

const bulletin = tool(({ city }) => `Sunny in ${city}`, {
  name: 'bulletin',
  description: 'Tells the weather.',
  schema: z.object({ city: z.string() }),
});
const model = new ChatAnthropic({
  model: 'claude-sonnet-4-5',
  maxTokens: 2000,
  thinking: { type: 'enabled', budget_tokens: 1024 },
});
const agent = createAgent({ model, tools: [bulletin], systemPrompt: 'Be brief.' });
const { messages } = await agent.invoke({ messages: '北京 or Oslo?' });
for (const { text, response_metadata } of messages) console.log(text, JSON.stringify(response_metadata));
for await (const chunk of await model.stream('Again?')) console.log(JSON.stringify(chunk.content));
