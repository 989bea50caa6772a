// What whole scripts import beyond what tools do. These too stay for ever once released.
import * as classicAgents from '@langchain/classic/agents';
import * as outputParsers from '@langchain/core/output_parsers';
import * as openAiToolsParsers from '@langchain/core/output_parsers/openai_tools';
import * as prompts from '@langchain/core/prompts';
import { tool } from '@langchain/core/tools';
import * as langgraph from '@langchain/langgraph';
import * as prebuilt from '@langchain/langgraph/prebuilt';
import * as langchain from 'langchain';
import { activity } from './activity';
import { ChatDeepSeek, ChatOllama, ChatOpenAI, PageChatModel } from './chat-models';
import { asPackages, toolPackages, type Packages } from './tool-packages';
import { mcpAdapters } from './mcp-adapters';
import { reportGraphs } from './report-graphs';

reportGraphs();

/** A model's name would make LangChain import that provider's package. */
const createAgent: typeof langchain.createAgent = ((options: { model: unknown }) =>
  langchain.createAgent({
    ...options,
    model: typeof options.model === 'string' ? new PageChatModel() : options.model,
  } as never)) as never;

const initChatModel = async (_model?: string, options?: object): Promise<PageChatModel> =>
  new PageChatModel(options);

const { AgentExecutor, createOpenAIToolsAgent, createReactAgent, createToolCallingAgent } = classicAgents;

/** LangChain 1.0 moved these to @langchain/classic. They alone still import from the old place. */
const CLASSIC_AGENTS = {
  AgentExecutor,
  createOpenAIToolsAgent,
  createReactAgent,
  createToolCallingAgent,
  // Today's sends `tools` to any model that can bind them, and then waits in vain for a `function_call`.
  createOpenAIFunctionsAgent: ({ llm, ...rest }: classicAgents.CreateOpenAIFunctionsAgentParams): unknown =>
    classicAgents.createOpenAIFunctionsAgent({
      ...rest,
      llm: { withConfig: llm.withConfig.bind(llm) } as typeof llm,
    }),
};

function oldAgentsPath(): object {
  const module = { __esModule: true };
  for (const [name, value] of Object.entries(CLASSIC_AGENTS)) {
    const get = (): unknown => {
      activity.channel?.notify({
        notice: 'import-moved',
        subject: name,
        detail: '@langchain/classic/agents',
      });
      return value;
    };
    Object.defineProperty(module, name, { get, enumerable: true });
  }
  return module;
}

const dotenv = { config: (): object => ({ parsed: {} }) };

export const scriptPackages: Packages = new Map([
  ...toolPackages,
  ...asPackages({
    langchain: { ...langchain, tool, createAgent, initChatModel },
    'langchain/chat_models/universal': { initChatModel },
    '@langchain/openai': { ChatOpenAI },
    '@langchain/deepseek': { ChatDeepSeek },
    '@langchain/ollama': { ChatOllama },
    '@langchain/core/prompts': prompts,
    '@langchain/core/output_parsers': outputParsers,
    '@langchain/core/output_parsers/openai_tools': openAiToolsParsers,
    '@langchain/langgraph': langgraph,
    '@langchain/langgraph/prebuilt': prebuilt,
    '@langchain/classic/agents': classicAgents,
    '@langchain/mcp-adapters': mcpAdapters,
    dotenv: { ...dotenv, default: dotenv },
    'dotenv/config': {},
  }),
  ['langchain/agents', oldAgentsPath()],
]);
