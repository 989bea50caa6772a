// Each streams its replies and calls `add` until the endpoint answers. None has a sandbox, draws or saves.
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { ChatOpenAI, ChatOpenAICompletions } from '@langchain/openai';
import { stepCountIs, streamText } from 'ai';
import { createAgent, tool } from 'langchain';
import { z } from 'zod';

const schema = z.object({ a: z.number(), b: z.number() });
const add = ({ a, b }) => String(a + b);

// LangChain's estimate of usage would download a tokenizer. Leaving it out only makes LangChain quicker.
ChatOpenAICompletions.prototype.getNumTokens = async () => 0;

globalThis.loops = {
  async 'LangChain.js createAgent'(baseURL) {
    const model = new ChatOpenAI({ model: 'm', apiKey: 'none', streaming: true, configuration: { baseURL } });
    const agent = createAgent({ model, tools: [tool(add, { name: 'add', description: 'Adds.', schema })] });
    await agent.invoke({ messages: 'go' }, { recursionLimit: 1000 });
  },

  async 'Vercel AI SDK'(baseURL) {
    const model = createOpenAICompatible({ name: 'bench', baseURL })('m');
    const tools = { add: { description: 'Adds.', inputSchema: schema, execute: add } };
    await streamText({ model, tools, prompt: 'go', stopWhen: stepCountIs(1000) }).consumeStream();
  },
};
