import { asObject } from '../../kernel/json';
import { imageDetails, optionsSet, outputDescription, type WireFormat } from '../wire-format';
import { geminiEdits } from './edits';
import { encodeGemini, thinkingLevelOf } from './encode';
import { asksForStream, modelName } from './url';

export const geminiFormat: WireFormat = {
  id: 'gemini',
  name: 'Gemini',
  route: (model, stream) =>
    `/${modelName(model)}:${stream ? 'streamGenerateContent?alt=sse' : 'generateContent'}`,
  keyHeader: 'x-goog-api-key',
  historyField: 'contents',
  essentialFields: ['contents', 'systemInstruction', 'tools', 'generationConfig'],
  optionFields: new Map([['toolConfig', 'toolChoice']]),
  outline: ({ url, body }) => ({
    toolsField: body.tools ? 'tools' : undefined,
    streams: asksForStream(url),
    stops: Boolean(asObject(body.generationConfig).stopSequences),
  }),
  refuse: ({ legacyFunctions }) => (legacyFunctions ? { code: 'needs-chat-api' } : undefined),
  carries: ({ type }, role) => type !== 'reasoning' && (role === 'user' || role === 'assistant'),
  hoistsSystem: true,
  leavesOut: (request) => [
    ...optionsSet(request, ['strict', 'strictTools']),
    ...(request.parallelToolCalls === false ? ['parallelToolCalls'] : []),
    ...outputDescription(request),
    ...imageDetails(request),
    ...(thinkingLevelOf(request) ? [] : optionsSet(request, ['reasoningEffort'])),
  ],
  encodeRequest: encodeGemini,
  loadReader: () => import('./reader'),
  edits: geminiEdits,
  clients: { chatPath: '/openai' },
};
