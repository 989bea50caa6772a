// Gemini's Interactions API. It is served to scripts, and is no connection: Google's models speak generateContent too.
import type { FormatServer } from '../wire-format';
import { decodeInteraction } from './decode';
import { recall } from './recall';
import { InteractionStream, writeError, writeInteraction } from './write';

export default {
  decodeRequest: decodeInteraction,
  writeReply: writeInteraction,
  openStream: (request, model) => new InteractionStream(request, model),
  writeError,
  recall,
} satisfies FormatServer;
