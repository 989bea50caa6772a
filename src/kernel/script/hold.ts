// Which of a script's tool calls wait for the user. Its tools run in the sandbox, which must ask first.
import * as z from 'zod/mini';
import { fingerprint } from '../renames/fingerprint';
import type { Settings } from '../settings';
import type { Tool } from '../tool';

const invocationSchema = z.object({
  name: z.string(),
  /** Empty unless the tool was given a whole tool call. */
  callId: z.string(),
  /** As JSON text. */
  input: z.string(),
});

/** Where in a script something happens, as far as the sandbox can tell. */
export const siteSchema = z.object({
  /** The innermost tool that is running there. */
  within: z.optional(invocationSchema),
  /** The innermost node of a graph. */
  node: z.optional(z.string()),
});

export const toolStartSchema = z.extend(invocationSchema, { site: z.optional(siteSchema) });

export type Site = z.infer<typeof siteSchema>;
export type ToolStart = z.infer<typeof toolStartSchema>;

/**
 * A tool that is defined past the first model call is known only once the script has run, so one that was
 * renamed since is told by its description's fingerprint.
 */
export interface HeldTools {
  names: string[];
  descriptions: string[];
}

export interface Hold extends Pick<ToolStart, 'name' | 'input'>, Pick<Tool, 'server'> {
  isBreakpoint: boolean;
}

export const heldBy = (list: 'askBefore' | 'breakpoints', settings: Settings): HeldTools => ({
  names: settings[list],
  descriptions: (settings.knownTools ?? []).flatMap(({ marks, description }) =>
    description && marks?.includes(list) ? [description] : [],
  ),
});

export const isHeld = ({ names, descriptions }: HeldTools, name: string, description: string): boolean =>
  names.includes(name) || (descriptions.length > 0 && descriptions.includes(fingerprint(description)));
