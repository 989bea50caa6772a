import { expect, test } from 'vitest';
import { renderMarkdown } from '../../src/ui/common/markdown';

test.each([
  ['emphasis', '*a* and **13**', '<p><em>a</em> and <strong>13</strong></p>'],
  ['bold before Chinese text', '**北京：**晴', '<p><strong>北京：</strong>晴</p>'],
  ['products and powers', '2*3*4, (1+2)*(3) and 2**3**2', '<p>2*3*4, (1+2)*(3) and 2**3**2</p>'],
  ['a product in bold', '**6*7=42**', '<p><strong>6*7=42</strong></p>'],
  ['a bare number', '42.', '42.'],
  ['raw HTML', '<b onclick="x">', '<p>&lt;b onclick=&quot;x&quot;&gt;</p>'],
  ['a script link', '[a](javascript:x)', '<p>[a](javascript:x)</p>'],
  [
    'an image, which is not loaded',
    '![a](https://example.com/a.png)',
    '<p>!<a href="https://example.com/a.png" target="_blank" rel="noopener noreferrer">a</a></p>',
  ],
])('%s', (_, text, html) => {
  expect(renderMarkdown(text).trim()).toBe(html);
});
