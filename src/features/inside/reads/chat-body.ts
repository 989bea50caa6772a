import type { JsonObject } from '../../../kernel/json';
import type { WireRequest } from '../../../kernel/model';
import { chatFormat } from '../../../wire/chat';
import { decodeRequest } from '../../../wire/servers';

/** Templates are written for Chat Completions, so a request in another format is put into that. */
export function chatBodyOf(sent: WireRequest): JsonObject {
  if (sent.format === chatFormat.id) return sent.body;
  const { request, model } = decodeRequest(sent);
  return chatFormat.encodeRequest(request, { baseUrl: '', model });
}
