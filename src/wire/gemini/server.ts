import type { FormatServer } from '../wire-format';
import { decodeGemini } from './decode';
import { openGeminiStream, writeError, writeGeminiReply } from './write';

export default {
  decodeRequest: decodeGemini,
  writeReply: writeGeminiReply,
  openStream: openGeminiStream,
  writeError,
} satisfies FormatServer;
