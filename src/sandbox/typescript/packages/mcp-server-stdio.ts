import { serveStdio as serve } from '@modelcontextprotocol/server/stdio';
import { PageTransport } from '../mcp/page-transport';

export const serveStdio: typeof serve = (factory, options) =>
  serve(factory, { transport: new PageTransport() as never, ...options });

export { PageTransport as StdioServerTransport };
