import { expect, test } from 'vitest';
import { chatTemplate } from '../../../src/wire/chat-template/render';

test.each([
  ['{"city":"北京","n":2}', '{"city": "北京", "n": 2}'],
  ['{"id":123456789012345678901}', 'text {"id":123456789012345678901}'],
  ['{"city":', 'text {"city":'],
])('the arguments %s reach a template as %s', (given, shown) => {
  const render = chatTemplate(
    '{% set a = messages[0].tool_calls[0].function.arguments %}{{ "text " + a if a is string else a | tojson }}',
  );
  expect(
    render({ messages: [{ role: 'assistant', tool_calls: [{ function: { arguments: given } }] }] }),
  ).toBe(shown);
});

test('messages and tools reach it as llama.cpp hands them over', () => {
  const content = ['One', 'Two'].map((text) => ({ type: 'text', text }));
  const body = {
    messages: [
      { role: 'developer', content },
      { role: 'assistant', content: null },
    ],
    tools: [{ type: 'function', function: { strict: true, name: 'add' } }],
  };
  expect(JSON.parse(chatTemplate('{{ [messages, tools] | tojson }}')(body))).toEqual([
    [
      { role: 'system', content: 'One\nTwo' },
      { role: 'assistant', content: '' },
    ],
    [{ type: 'function', function: { name: 'add', description: '', parameters: {} } }],
  ]);
});
