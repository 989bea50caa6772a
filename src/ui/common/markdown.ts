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

export const renderMarkdown = (text: string): string => markdown.render(text);
