// Tools from MCP servers.
import Plug from '@lucide/svelte/icons/plug';
import * as z from 'zod/mini';
import { fail } from '../../kernel/failure';
import type { App } from '../../playground/app.svelte';
import type { Feature } from '../../playground/feature';
import { exchangeSchema, mcpServerSchema, type Exchange, type McpServer } from './schema';
import { ServerAccess } from './state/access';
import type { ServerTools } from './state/tools';

declare module '../../kernel/workspace' {
  interface AddedToWorkspace {
    mcpServers?: McpServer[];
  }
}

declare module '../../kernel/step' {
  interface AddedToResult {
    mcp?: Exchange;
  }
}

const toolsOf = async (app: App): Promise<ServerTools> =>
  app.part((await import('./state/tools')).ServerTools);

export const mcp: Feature = {
  fields: {
    workspace: { mcpServers: { schema: z.array(mcpServerSchema) } },
    result: { mcp: exchangeSchema },
    maxEntries: { mcpServers: 100 },
  },
  secrets: (app) => app.part(ServerAccess).allSecrets,
  capabilities: async (app, workspaceId) => ({
    mcp: {
      // The user may be deciding, and the server's own time is limited apart.
      stopsClock: true,
      async serve(input, { signal }) {
        const { scriptCalls } = await toolsOf(app);
        return app.store.id === workspaceId ? scriptCalls.serve(input, signal) : fail({ code: 'stopped' });
      },
    },
  }),
  // A script may also be the client of a server file.
  tools: {
    when: ({ mcpServers, files }) => mcpServers ?? files.some(({ source }) => /\bmcp\b/.test(source)),
    load: toolsOf,
  },
  menuEntries: [{ menu: 'tools', icon: Plug, label: { en: 'MCP', zh: 'MCP' }, opens: { dialog: 'mcp' } }],
  inspectorTabs: [
    {
      id: 'rpc',
      label: { en: 'JSON-RPC', zh: 'JSON-RPC' },
      contentOf: (step) => step.kind === 'tool' && step.mcp?.messages.map(({ body }) => body),
      load: () => import('./ui/CallExchange.svelte'),
    },
  ],
  dialogs: { mcp: () => import('./ui/McpDialog.svelte') },
  insets: {
    aboveTools: {
      when: ({ store }) => store.workspace.mcpServers,
      load: () => import('./ui/ServerNotices.svelte'),
    },
    result: { when: (_, { result }) => result.mcp, load: () => import('./ui/McpResult.svelte') },
    approval: { load: () => import('./ui/TrustOffer.svelte') },
    awaitedCall: { load: () => import('./ui/AbsentServer.svelte') },
  },
};
