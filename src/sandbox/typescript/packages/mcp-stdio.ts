export { PageTransport as StdioServerTransport } from '../mcp/page-transport';
