import { mcpAdapters } from '../mcp-adapters';

export const openPackage = (): object => ({ ...mcpAdapters, __esModule: true });
