export function StdioClientTransport(): never {
  throw new Error('A web page cannot start a program. Connect the server under MCP, below the tool list.');
}
