// A tool message holds text alone. This turns an MCP server's result into that text, and finds what is left over.
import { asList, asObject, asText, compact, type JsonObject } from './json';
import type { Tool, ToolOutcome } from './tool';

export interface Attachment {
  kind: 'image' | 'audio' | 'file';
  mimeType: string;
  /** In base64. */
  data: string;
}

export function attachmentOf(block: JsonObject): Attachment | undefined {
  const source = block.type === 'resource' ? asObject(block.resource) : block;
  const data = asText(source.data ?? source.blob);
  const mimeType = /^[\w.+-]+\/[\w.+-]+/.exec(asText(source.mimeType))?.[0] ?? 'application/octet-stream';
  const kind = (['image', 'audio'] as const).find((each) => mimeType.startsWith(`${each}/`)) ?? 'file';
  return data ? { kind, mimeType, data } : undefined;
}

function blockText(block: JsonObject): string {
  if (block.type === 'text') return asText(block.text);
  const { uri, text } = asObject(block.resource);
  if (typeof text === 'string') return text;
  const attachment = attachmentOf(block);
  if (attachment) {
    const { kind, mimeType, data } = attachment;
    const bytes = Math.floor((data.replace(/=+$/, '').length * 3) / 4);
    return `[${kind} not shown: ${[uri, mimeType, `${bytes} bytes`].filter(Boolean).join(', ')}]`;
  }
  if (block.type !== 'resource_link') return `[${asText(block.type)} not shown]`;
  return `[link: ${[block.name, block.uri, block.description].filter(Boolean).join(', ')}]`;
}

export const blocksOf = (result: unknown): JsonObject[] => asList(asObject(result).content).map(asObject);

export function outcomeOfResult(result: JsonObject, server: string): ToolOutcome {
  const { structuredContent: artifact, isError } = result;
  const blocks = blocksOf(result);
  // A server should repeat its structured content as text, but need not.
  const needsJson = artifact !== undefined && !blocks.some(({ type, text }) => type === 'text' && text);
  const content = [...(needsJson ? [JSON.stringify(artifact)] : []), ...blocks.map(blockText)].join('\n');
  return isError
    ? { failure: { code: 'mcp-error', subject: server, detail: content } }
    : compact({ content, artifact });
}

/** A listed tool's schema as a model is sent it. OpenAI refuses an object without `properties`. */
export const parametersOf = (inputSchema: JsonObject): JsonObject => ({
  ...inputSchema,
  properties: inputSchema.properties ?? {},
});

/** The `library` in the origin of a tool that one of the workspace's own MCP server files serves. */
export const SERVER_FILE = 'MCP';

export const isOfServerFile = ({ origin }: Tool): boolean => origin?.library === SERVER_FILE;
