// The libraries' own declaration files, laid out as a node_modules folder for Monaco's TypeScript.
const declarations = import.meta.glob<string>(
  [
    '/node_modules/zod/{index,v3/**/*,v4/index,v4/{classic,core}/*}.d.ts',
    '/node_modules/zod-to-json-schema/dist/types/**/*.d.ts',
    '/node_modules/@standard-schema/spec/dist/index.d.ts',
    '/node_modules/@langchain/core/dist/*.d.ts',
    '/node_modules/@langchain/core/dist/{tools,messages,runnables,callbacks,language_models,load,utils,types,tracers}/**/*.d.ts',
  ],
  { query: '?raw', import: 'default', eager: true, exhaustive: true },
);

const LANGCHAIN = `
export { tool, Tool, StructuredTool, DynamicTool, DynamicStructuredTool } from '@langchain/core/tools';
export { AIMessage, HumanMessage, SystemMessage, ToolMessage } from '@langchain/core/messages';`;

export const EXTRA_LIBS = Object.entries({
  ...declarations,
  '/node_modules/langchain/index.d.ts': LANGCHAIN,
}).map(([path, content]) => ({ filePath: `file://${path}`, content }));

/** Monaco's resolver reads no `exports` maps, so the entry points are spelled out. */
export const MODULE_PATHS = {
  '@langchain/core/*': ['node_modules/@langchain/core/dist/*'],
  '@standard-schema/spec': ['node_modules/@standard-schema/spec/dist/index.d.ts'],
  'zod-to-json-schema': ['node_modules/zod-to-json-schema/dist/types/index.d.ts'],
};
