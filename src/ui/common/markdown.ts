import MarkdownIt from 'markdown-it';
import cjkFriendly from 'markdown-it-cjk-friendly';

// Raw HTML stays text. Images are off, since loading one would tell a third party what is on screen.
// Without the plugin, CommonMark leaves the asterisks in Chinese such as **北京：**晴.
const markdown = new MarkdownIt({ html: false, breaks: true }).disable('image').use(cjkFriendly);

markdown.validateLink = (url) => /^(https?:\/\/|mailto:)/i.test(url);

markdown.renderer.rules.link_open = (tokens, index, options, _environment, renderer) => {
  tokens[index]?.attrSet('target', '_blank');
  tokens[index]?.attrSet('rel', 'noopener noreferrer');
  return renderer.renderToken(tokens, index, options);
};

// Answers are often sums, and Markdown would draw 2*3*4 as "234" with the 3 in italics.
markdown.inline.ruler.before('emphasis', 'arithmetic', (state, silent) => {
  const operator = /(?<=[\d)])\*{1,2}(?=[\d(])/y;
  operator.lastIndex = state.pos;
  const [asterisks] = operator.exec(state.src) ?? [];
  if (!asterisks) return false;
  if (!silent) state.pending += asterisks;
  state.pos += asterisks.length;
  return true;
});

// As a block, the answer "42." would be a list with nothing in it.
const BARE_NUMBER = /^\s*\d+[.)]\s*$/;

export const renderMarkdown = (text: string): string =>
  BARE_NUMBER.test(text) ? markdown.renderInline(text.trim()) : markdown.render(text);
