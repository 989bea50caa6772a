// The server's side of every format. It stands apart from the registry, so that the first screen does not load it.
import type { WireRequest } from '../kernel/model';
import { DEFAULT_FORMAT } from './formats';
import type { DecodedRequest, FormatServer, Option, WireFormat } from './wire-format';

const SERVERS = import.meta.glob<FormatServer>('./*/server.ts', { import: 'default', eager: true });

export function serverOf({ id }: Pick<WireFormat, 'id'>): FormatServer {
  const server = SERVERS[`./${id}/server.ts`];
  if (!server) throw new Error(`The wire format "${id}" has no server.ts`);
  return server;
}

/** A later release may have stored a request in a format of its own. All of that is unread. */
export function decodeRequest(sent: Pick<WireRequest, 'format' | 'url' | 'body'>): DecodedRequest {
  // Not by the registry, which lacks the formats that only scripts speak.
  const server = SERVERS[`./${sent.format ?? DEFAULT_FORMAT.id}/server.ts`];
  if (server) return server.decodeRequest(sent);
  return {
    model: '',
    request: { messages: [], tools: [], stream: false },
    unread: new Map(Object.entries(sent.body)),
  };
}

/** An option as the request has it or, where it has no room for the value, as the body wrote it. */
export const optionIn = ({ request, unread }: DecodedRequest, format: WireFormat, option: Option): unknown =>
  request[option] ?? [...unread].find(([field]) => format.optionFields.get(field) === option)?.[1];
