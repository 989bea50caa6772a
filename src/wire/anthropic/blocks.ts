// What a reply's blocks hold, whether they arrive from a server or come back in a request.
import { asText, type JsonObject } from '../../kernel/json';
import { contentOf, textPart, type Content, type Part } from '../../kernel/parts';
import { isThinking } from './encode';

export const opaque = (block: JsonObject): Part => ({ type: 'opaque', format: 'anthropic', block });

/** Citations split one text into several blocks. Texts with a call or a thought between them are paragraphs. */
export function contentOfBlocks(blocks: JsonObject[]): Content {
  const parts: Part[] = [];
  for (const [index, block] of blocks.entries()) {
    const [last, text] = [parts.at(-1), asText(block.text)];
    if (block.type === 'tool_use' || isThinking(block)) continue;
    if (block.type !== 'text') parts.push(opaque(block));
    else if (text && last?.type === 'text')
      last.text += (blocks[index - 1]?.type === 'text' ? '' : '\n\n') + text;
    else if (text) parts.push(textPart(text));
  }
  return contentOf(parts);
}
