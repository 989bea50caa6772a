import { expect, test } from 'vitest';
import { renderFile } from '../../../src/features/inside/template/render-file';
import { readTemplateFile } from '../../../src/features/inside/template/template-file';

const config = (fields: object) => readTemplateFile('tokenizer_config.json', JSON.stringify(fields));

test('a tokenizer’s config gives its template and its first and last tokens, in either form', () => {
  expect(config({ chat_template: '{{ a }}', bos_token: { content: '<s>' }, eos_token: '</s>' })).toEqual({
    source: '{{ a }}',
    tokens: { bos_token: '<s>', eos_token: '</s>' },
  });
});

test('a list of templates gives the default one and the one for tools', () => {
  const listed = ['rag', 'tool_use', 'default'].map((name) => ({ name, template: `{{ ${name} }}` }));
  expect(config({ chat_template: listed })).toMatchObject({
    source: '{{ default }}',
    toolSource: '{{ tool_use }}',
  });
});

test.each([
  ['tokenizer_config.json', '{"bos_token": "<s>"}', 'no-template'],
  ['chat_template.json', '{"chat_template": ', 'not-json'],
  ['page.jinja', '<html>404</html>', 'no-template'],
])('%s with %s is refused', (name, text, problem) => {
  expect(() => readTemplateFile(name, text)).toThrow(expect.objectContaining({ problem }));
});

test('the template for tools is used only with tools, and a bare file gets stand-ins for its tokens', () => {
  const file = { source: '{{ bos_token }}plain', toolSource: '\ntools', tokens: {} };
  expect(renderFile(file, {})).toBe('<bos_token>plain');
  expect(renderFile(file, { tools: [{ function: { name: 'now' } }] })).toBe('\ntools');
});

test('range() counts as in Python, but cannot fill memory', () => {
  const range = (args: string) => renderFile({ source: `{{ range(${args}) | join }}`, tokens: {} }, {});
  expect(['3', '1, 6, 2', '2, -1, -1', '3, 1'].map(range)).toEqual(['012', '135', '210', '']);
  expect(() => range('100000000000')).toThrow('more than 100000');
});
