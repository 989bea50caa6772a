import type { Notice, Output } from '../step';

/** What kept a request from its host. The page notes it, whether or not the code catches the error. */
export const ACCESS_NOTICES = [
  'host-refused',
  'host-silent',
  'host-slow',
  'secret-missing',
  'hosted-tool-refused',
] as const;

export type AccessNotice = Notice & { notice: (typeof ACCESS_NOTICES)[number] };

export const isAccessNotice = (piece: Output): piece is AccessNotice =>
  'notice' in piece && ACCESS_NOTICES.some((notice) => notice === piece.notice);
