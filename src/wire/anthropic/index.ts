import { objectsIn } from '../mends/edits';
import type { WireFormat } from '../wire-format';
import { anthropicEdits } from './edits';
import { encodeAnthropic, leftOutOfAnthropic } from './encode';

export const anthropicFormat: WireFormat = {
  id: 'anthropic',
  name: 'Anthropic Messages',
  route: () => '/messages',
  headers: { 'anthropic-version': '2023-06-01', 'anthropic-dangerous-direct-browser-access': 'true' },
  keyHeader: 'x-api-key',
  historyField: 'messages',
  hasMarks: (body) =>
    ['system', 'stop_sequences', 'anthropic_version'].some((field) => field in body) ||
    objectsIn(body.tools).some((tool) => tool.input_schema) ||
    objectsIn(body.messages)
      .flatMap(({ content }) => objectsIn(content))
      .some(({ type, source }) => source || type === 'tool_use' || type === 'tool_result'),
  essentialFields: ['model', 'messages', 'system', 'tools', 'stream'],
  optionFields: new Map([
    ['tool_choice', 'toolChoice'],
    ['temperature', 'temperature'],
    ['max_tokens', 'maxTokens'],
  ]),
  outline: ({ body }) => ({
    toolsField: body.tools ? 'tools' : undefined,
    streams: body.stream === true,
    stops: Boolean(body.stop_sequences),
  }),
  refuse: ({ legacyFunctions }) => (legacyFunctions ? { code: 'needs-chat-api' } : undefined),
  carries: ({ type }, role) =>
    role !== 'system' && (type === 'opaque' || (type === 'image' && role !== 'assistant')),
  hoistsSystem: true,
  leavesOut: leftOutOfAnthropic,
  encodeRequest: encodeAnthropic,
  loadReader: () => import('./reader'),
  edits: anthropicEdits,
  clients: {},
};
