// What a server's result holds beyond its text.
import { attachmentOf, blocksOf, type Attachment } from '../../kernel/mcp-result';
import type { Exchange } from './schema';

function isReadable({ data }: Attachment): boolean {
  try {
    return Boolean(atob(data));
  } catch {
    return false;
  }
}

/** They are read from the exchange, so that a picture is stored once. */
export const attachmentsOf = ({ messages }: Exchange): Attachment[] =>
  messages
    .flatMap(({ sent, body }) => (sent ? [] : blocksOf(body.result)))
    .flatMap((block) => attachmentOf(block) ?? [])
    .filter(isReadable);
