import Anthropic from '@anthropic-ai/sdk';
import { betaZodTool } from '@anthropic-ai/sdk/helpers/beta/zod';
import { z } from 'zod';

const report = betaZodTool({
  name: 'report',
  description: 'Tells the weather.',
  inputSchema: z.object({ city: z.string() }),
  run: ({ city }) => `Sunny in ${city}`,
});
const runner = new Anthropic().beta.messages.toolRunner({
  model: 'claude-opus-4-5',
  max_tokens: 2000,
  system: [{ type: 'text', text: 'Be brief.', cache_control: { type: 'ephemeral' } }],
  messages: [{ role: 'user', content: '北京 or Oslo?' }],
  tools: [report],
  thinking: { type: 'enabled', budget_tokens: 1024 },
  betas: ['interleaved-thinking-2025-05-14'],
  stream: true,
});
for await (const stream of runner) {
  for await (const event of stream) console.log(event.type);
  console.log(JSON.stringify(await stream.finalMessage()));
}
