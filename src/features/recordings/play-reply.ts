import type { Failure } from '../../kernel/failure';
import { errorMessage } from '../../kernel/json';
import type { ModelRequest, WireRequest } from '../../kernel/model';
import { writeChatReply } from '../../wire/chat/write';
import { composedResponse, PACE_MS } from '../../wire/composed-response';
import { lookUp } from './look-up';
import type { Recording } from './recording';

/** One that is fetched when first asked can have no `extraBody`, since requests are shown before that. */
export type Playable = Recording | (() => Promise<Recording>);

export interface Playback {
  /** Also play a reply whose model saw other results, tools or settings. The trace must then say so. */
  anyway?: boolean;
  /** Do not quote what the model saw instead. */
  isBrief?: boolean;
  paceMs?: number;
}

export async function playReply(
  playable: Playable,
  { anyway, isBrief, paceMs = PACE_MS }: Playback,
  ...[sent, signal, request]: [WireRequest, AbortSignal, ModelRequest]
): Promise<Response | Failure> {
  const recording = typeof playable === 'function' ? await playable().catch(errorMessage) : playable;
  if (typeof recording === 'string') return { code: 'not-loaded', detail: recording };
  const match = lookUp(recording, sent);
  if (typeof match === 'string') return { code: 'off-recording', subject: match };
  const [difference] = match.differences;
  if (difference && !anyway)
    return { code: 'off-recording', ...(!isBrief && { subject: difference.kind, detail: difference.seen }) };

  const { model, reply } = match.turn;
  // The token counts are those of the recorded request.
  const usage = difference ? undefined : reply.usage;
  return composedResponse(writeChatReply({ ...reply, model, usage }, request), signal, paceMs);
}
