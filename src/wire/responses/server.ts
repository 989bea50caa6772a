import { writeError } from '../openai/error';
import type { FormatServer } from '../wire-format';
import { decodeResponses } from './decode';
import { recall } from './recall';
import { ResponsesStream, writeResponsesReply } from './write';

export default {
  decodeRequest: decodeResponses,
  writeReply: writeResponsesReply,
  openStream: (request, model) => new ResponsesStream(request, model),
  writeError,
  recall,
} satisfies FormatServer;
