import { errorMarks, type WireFormat } from '../wire-format';
import { chatEdits } from './edits';
import { encodeChat } from './encode';

export const chatFormat: WireFormat = {
  id: 'chat',
  name: 'Chat Completions',
  route: () => '/chat/completions',
  historyField: 'messages',
  essentialFields: ['model', 'messages', 'tools', 'functions', 'stream'],
  optionFields: new Map([
    ['tool_choice', 'toolChoice'],
    ['function_call', 'toolChoice'],
    ['parallel_tool_calls', 'parallelToolCalls'],
    ['temperature', 'temperature'],
    ['max_tokens', 'maxTokens'],
    ['max_completion_tokens', 'maxTokens'],
  ]),
  outline: ({ body }) => ({
    toolsField: ['tools', 'functions'].find((field) => body[field]),
    streams: body.stream === true,
    stops: Boolean(body.stop),
  }),
  carries: ({ type }, role) => type === 'opaque' || (type === 'image' && role === 'user'),
  leavesOut: errorMarks,
  encodeRequest: encodeChat,
  loadReader: () => import('./reader'),
  edits: chatEdits,
  clients: { chatOpenAi: { useResponsesApi: false }, promptfoo: 'openai:chat' },
};
