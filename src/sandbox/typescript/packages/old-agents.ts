// `langchain/agents`, as it was before 1.0.
import * as classicAgents from '@langchain/classic/agents';
import { activity } from '../activity';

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

export function openPackage(): object {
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
