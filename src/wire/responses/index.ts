import { errorMarks, optionsSet, type WireFormat } from '../wire-format';
import { responsesEdits } from './edits';
import { encodeResponses } from './encode';

export const responsesFormat: WireFormat = {
  id: 'responses',
  name: 'Responses',
  route: () => '/responses',
  historyField: 'input',
  essentialFields: ['model', 'input', 'tools', 'stream'],
  optionFields: new Map([
    ['tool_choice', 'toolChoice'],
    ['parallel_tool_calls', 'parallelToolCalls'],
    ['temperature', 'temperature'],
    ['max_output_tokens', 'maxTokens'],
  ]),
  outline: ({ body }) => ({
    toolsField: body.tools ? 'tools' : undefined,
    streams: body.stream === true,
    stops: false,
  }),
  refuse: ({ legacyFunctions }) => (legacyFunctions ? { code: 'needs-chat-api' } : undefined),
  carries: ({ type }, role) => type === 'opaque' || (type === 'image' && role !== 'assistant'),
  leavesOut: (request) => [...optionsSet(request, ['stop', 'seed']), ...errorMarks(request)],
  encodeRequest: encodeResponses,
  loadReader: () => import('./reader'),
  edits: responsesEdits,
  demand: /\/responses|responses api/i,
  clients: { chatOpenAi: { useResponsesApi: true } },
};
