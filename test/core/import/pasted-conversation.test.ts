import {
  AIMessage,
  HumanMessage,
  mapChatMessagesToStoredMessages,
  SystemMessage,
  ToolMessage,
} from '@langchain/core/messages';
import { expect, test } from 'vitest';
import { diagnoseTrace } from '../../../src/core/doctor/trace';
import { readImport } from '../../../src/core/import/read-import';
import { readSchemaTools } from '../../../src/core/schema-tools';
import { cannedChat } from '../../support/canned-model';

const ADD = { name: 'add', arguments: '{"a":6}' };
const OPENAI = [
  { role: 'system', content: 'S' },
  { role: 'user', content: 'Q' },
  { role: 'assistant', content: null, tool_calls: [{ id: 'x', type: 'function', function: ADD }] },
  { role: 'tool', tool_call_id: 'x', content: '6' },
];
const CALLS = [{ id: 'x', name: 'add', args: { a: 6 } }];
const LANGCHAIN = [
  new SystemMessage('S'),
  new HumanMessage('Q'),
  new AIMessage({ content: '', tool_calls: CALLS }),
  new ToolMessage({ content: '6', tool_call_id: 'x' }),
];
const paste = (value) => readImport(typeof value === 'string' ? value : JSON.stringify(value), 'Pasted');

test.each([
  ['a message list', OPENAI],
  ['a request body', { model: 'm', messages: OPENAI }],
  ['a code block', `\`\`\`json\n${JSON.stringify(OPENAI)}\n\`\`\``],
  ['JSON lines', OPENAI.map((message) => JSON.stringify(message)).join('\r\n')],
  ['content parts', OPENAI.with(1, { role: 'user', content: [{ type: 'text', text: 'Q' }] })],
  ["LangChain's serialised messages", LANGCHAIN],
  ["LangChain's stored messages", mapChatMessagesToStoredMessages(LANGCHAIN)],
  [
    'pairs and dumped models',
    [
      ['system', 'S'],
      'Q',
      { type: 'ai', id: 'run-1', content: '', tool_calls: CALLS },
      { type: 'tool', content: '6', tool_call_id: 'x' },
    ],
  ],
  [
    'a Responses body',
    {
      instructions: 'S',
      input: [
        OPENAI[1],
        { type: 'reasoning' },
        { type: 'function_call', id: 'fc', call_id: 'x', ...ADD },
        { type: 'function_call_output', call_id: 'x', output: '6' },
      ],
    },
  ],
])('%s can be continued', async (_, pasted) => {
  const { conversations, settings, files } = paste(pasted).value.workspace;
  const chat = cannedChat([], { ...settings, tools: readSchemaTools(files[0]).value });
  [chat.conversation] = conversations;
  await chat.resume();
  expect(chat.bodies[0].messages).toEqual(OPENAI);
  expect(chat.bodies[0].tools).toEqual([
    {
      type: 'function',
      function: { name: 'add', parameters: { type: 'object', properties: { a: { type: 'number' } } } },
    },
  ]);
});

test("a request's usable settings are taken over", () => {
  const body = {
    messages: OPENAI,
    temperature: 'hot',
    max_tokens: 9,
    tool_choice: { type: 'function', function: { name: 'add' } },
  };
  const { settings } = paste(body).value.workspace;
  expect([settings.temperature, settings.maxTokens, settings.toolChoice]).toEqual([
    undefined,
    9,
    { name: 'add' },
  ]);
});

test.each([
  ['ids that recur', [...OPENAI, ...OPENAI.slice(1)], []],
  [
    'legacy calls',
    [OPENAI[1], { role: 'assistant', function_call: ADD }, { role: 'function', name: 'add', content: '6' }],
    [],
  ],
  [
    'a wrong id',
    [...OPENAI.with(3, { ...OPENAI[3], tool_call_id: 'y' }), OPENAI[1]],
    ['call-unanswered', 'result-orphaned'],
  ],
])('results are paired given %s', (_, messages, codes) => {
  const [{ steps }] = paste(messages).value.workspace.conversations;
  expect([...diagnoseTrace(steps).values()].flat().map(({ code }) => code)).toEqual(codes);
});

test.each([
  [[], { code: 'no-messages' }],
  [null, { code: 'no-messages' }],
  [[OPENAI[1], { role: 'wizard' }], { code: 'unknown-message', amount: 2, subject: 'wizard' }],
])('%j is refused', (pasted, failure) => {
  expect(paste(pasted).failure).toEqual(failure);
});

test('results inside an Anthropic user message answer their calls', () => {
  const messages = [
    { role: 'assistant', content: [{ type: 'tool_use', id: 't1', name: 'add', input: { a: 1 } }] },
    {
      role: 'user',
      content: [
        { type: 'tool_result', tool_use_id: 't1', content: '2' },
        { type: 'text', text: 'More' },
      ],
    },
  ];
  expect(readImport(JSON.stringify(messages), '').value.workspace.conversations[0].steps).toMatchObject([
    { kind: 'ai', calls: [{ id: 't1', args: { a: 1 } }] },
    { kind: 'tool', callId: 't1', name: 'add', content: '2' },
    { kind: 'human', content: 'More' },
  ]);
});

test('a list of tools is not taken for messages', () => {
  const tools = [{ type: 'function', function: { name: 'add' } }];
  expect(readImport(JSON.stringify(tools), '').failure).toMatchObject({ code: 'unknown-message', amount: 1 });
});
