// OpenAI's legacy /completions. The prompt is one question.
import { writeError } from '../openai/error';
import type { FormatServer } from '../wire-format';
import { decodeCompletions, withOnePrompt } from './decode';
import { openCompletionStream, writeCompletion } from './write';

export default {
  recall: withOnePrompt,
  decodeRequest: decodeCompletions,
  writeReply: writeCompletion,
  openStream: openCompletionStream,
  writeError,
} satisfies FormatServer;
