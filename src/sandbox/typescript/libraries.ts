// What tool code may import. Released names stay for ever; `ui/editor/typings.ts` gives each its types.
import * as messages from '@langchain/core/messages';
import * as runnables from '@langchain/core/runnables';
import * as tools from '@langchain/core/tools';
import * as functionCalling from '@langchain/core/utils/function_calling';
import * as zod from 'zod';
import * as zodToJsonSchema from 'zod-to-json-schema';
import * as zod3 from 'zod/v3';

const { tool, Tool, StructuredTool, DynamicTool, DynamicStructuredTool } = tools;
const { AIMessage, HumanMessage, SystemMessage, ToolMessage } = messages;

const MODULES: Record<string, object> = {
  '@langchain/core/tools': tools,
  '@langchain/core/messages': messages,
  '@langchain/core/runnables': runnables,
  '@langchain/core/utils/function_calling': functionCalling,
  // LangChain 1's tutorials take these from the main package, which passes on the core's own.
  langchain: {
    tool,
    Tool,
    StructuredTool,
    DynamicTool,
    DynamicStructuredTool,
    AIMessage,
    HumanMessage,
    SystemMessage,
    ToolMessage,
  },
  zod,
  'zod/v3': zod3,
  'zod/v4': zod,
  'zod-to-json-schema': zodToJsonSchema,
};

export const LIBRARIES: ReadonlyMap<string, object> = new Map(
  Object.entries(MODULES).map(([name, exports]) => [name, { ...exports, __esModule: true }]),
);
