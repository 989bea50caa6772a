// Ollama's /api/chat. It is served to scripts, and is no connection: Ollama speaks Chat Completions too.
import type { FormatServer } from '../wire-format';
import { decodeOllama } from './decode';
import { ollamaWriter } from './write';

export default {
  decodeRequest: decodeOllama,
  ...ollamaWriter((said) => ({ message: { role: 'assistant', ...said } })),
} satisfies FormatServer;
