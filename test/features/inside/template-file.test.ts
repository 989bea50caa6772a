import { expect, test } from 'vitest';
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
