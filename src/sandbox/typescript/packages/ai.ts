import { createOpenAICompatible } from '@ai-sdk/openai-compatible';

export * from 'ai';

/** A model's name goes to Vercel's gateway. The page speaks its Chat Completions API, and not its own format. */
export const createGateway = (): ReturnType<typeof createOpenAICompatible> =>
  createOpenAICompatible({
    name: 'gateway',
    baseURL: 'https://ai-gateway.vercel.sh/v1',
    includeUsage: true,
    supportsStructuredOutputs: true,
  });

export const gateway = createGateway();

globalThis.AI_SDK_DEFAULT_PROVIDER = gateway;
