// This API spreads one reply over several items. Those that we cannot read are the reply's opaque parts.
import { asList, asObject, asText, type JsonObject } from '../../kernel/json';
import { contentOf, partsOf, type Content, type Part } from '../../kernel/parts';

export const opaque = (block: JsonObject): Part => ({ type: 'opaque', format: 'responses', block });

export const isCall = ({ type }: JsonObject): boolean =>
  type === 'function_call' || type === 'custom_tool_call';

export const isTextBlock = (block: unknown): boolean =>
  typeof (asObject(block).text ?? asObject(block).refusal) === 'string';

export const blocksText = (blocks: unknown, separator = ''): string =>
  asText(blocks) ||
  asList(blocks)
    .map((block) => asText(asObject(block).text) || asText(asObject(block).refusal))
    .join(separator);

function partsOfItem(item: JsonObject, text: string): Part[] {
  const { type = 'message' } = item;
  if (type === 'reasoning' || isCall(item)) return [];
  if (type !== 'message') return [opaque(item)];
  const others = asList(item.content).filter((block) => !isTextBlock(block));
  return [
    ...partsOf({ content: text }),
    ...(others.length ? [opaque({ type, role: 'assistant', content: others })] : []),
  ];
}

/** What a reply's items say, given the text of each. */
export function contentOfItems(items: [item: JsonObject, text: string][]): Content {
  const parts: Part[] = [];
  for (const part of items.flatMap(([item, text]) => partsOfItem(item, text))) {
    const last = parts.at(-1);
    if (part.type === 'text' && last?.type === 'text') last.text += `\n\n${part.text}`;
    else parts.push(part);
  }
  return contentOf(parts);
}
