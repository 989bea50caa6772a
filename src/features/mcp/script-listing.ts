// Which servers a script's MCP client gets. Its config chooses no address: it can only name one of the files.
import * as z from 'zod/mini';
import { compact } from '../../kernel/json';
import { isOfServerFile } from '../../kernel/mcp-result';
import type { Notice } from '../../kernel/step';
import type { Tool } from '../../kernel/tool';
import type { McpListing } from '../../sandbox/protocol';

export const listRequestSchema = z.object({
  /** No names means every server. */
  list: z.array(z.string()),
  /** For each server of the config, the command line that would start it, if any. */
  commands: z._default(z.record(z.string(), z.array(z.string())), {}),
});

/** `build/server.js` is what `server.ts` compiles to. */
const stem = (path: string): string => path.replace(/.*[/\\]/, '').replace(/\.(py|m?[jt]s)$/, '');

const listed = ({ spec, server }: Tool, name: string): McpListing['tools'][number] => ({
  id: spec.name,
  server: name,
  tool: {
    ...(server?.listed ?? compact({ description: spec.description, inputSchema: spec.parameters })),
    name: server?.toolName ?? spec.name,
  },
});

const startedBy = (words: string[], tool: Tool): boolean =>
  isOfServerFile(tool) &&
  words.some((word) => /\.\w+$/.test(word) && stem(word) === stem(tool.location?.file ?? ''));

export function listing(
  all: Tool[],
  { list: names, commands }: z.infer<typeof listRequestSchema>,
): McpListing {
  const ofFiles = Object.entries(commands).map(([name, words]) =>
    all.filter((tool) => startedBy(words, tool)).map((tool) => listed(tool, name)),
  );
  const isAllFiles = ofFiles.length > 0 && ofFiles.every(({ length }) => length);
  const connected = isAllFiles
    ? []
    : all.flatMap((tool) => (tool.server ? listed(tool, tool.server.name) : []));
  const offered = [...ofFiles.flat(), ...connected];
  const absent = names.filter((name) => !offered.some(({ server }) => server === name));
  const notices: Notice[] = [];
  if (connected.length) {
    const detail = [...new Set(connected.map(({ server }) => server))].join(', ');
    notices.push({ notice: 'mcp-replaced', subject: '', detail });
  }
  if (absent.length || !(connected.length || isAllFiles))
    notices.push({ notice: 'mcp-absent', subject: absent.join(', '), detail: '' });
  return { tools: offered.filter(({ server }) => !names.length || names.includes(server)), notices };
}
