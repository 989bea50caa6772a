import type { ToolUse } from '../../../kernel/script/script';

/** `interrupt` leaves a tool by an exception, which is not its result: the tool runs again on resuming. */
export const isInterrupted = ({ outcome }: ToolUse): boolean =>
  'failure' in outcome && ['GraphInterrupt', 'NodeInterrupt'].includes(outcome.failure.subject ?? '');
