// What a script in the sandbox asks of the page, and what it hears back. Both languages share it.
import * as z from 'zod/mini';
import { siteSchema, toolStartSchema } from './hold';

/** A POST that `model-routes.ts` takes for a model's, as the script's HTTP client would have sent it. */
export const modelPostSchema = z.object({
  url: z.string(),
  headers: z.array(z.tuple([z.string(), z.string()])),
  body: z.string(),
});

export const questionSchema = z.discriminatedUnion('kind', [
  z.extend(modelPostSchema, { kind: z.literal('model'), site: z.optional(siteSchema) }),
  z.object({ kind: z.literal('line'), prompt: z.string() }),
  z.extend(toolStartSchema, {
    kind: z.literal('tool'),
    description: z.string(),
    /** It is an MCP server's, so the page asks the user once the call reaches it. */
    isLent: z.boolean(),
  }),
]);

export type ModelPost = z.infer<typeof modelPostSchema>;
export type Question = z.infer<typeof questionSchema>;
export type ModelQuestion = Extract<Question, { kind: 'model' }>;
export type ToolQuestion = Extract<Question, { kind: 'tool' }>;

/** A model's response begins with its head, and its body follows as any number of `text` parts. */
export type EarlyPart =
  { kind: 'head'; status: number; headers: [string, string][] } | { kind: 'text'; text: string };

/**
 * A response closes with `end`. A `failure`, before or after the head, is a connection that broke.
 * A `refused` tool gives the text as its result.
 */
export interface LastPart {
  kind: 'end' | 'failure' | 'line' | 'allowed' | 'refused';
  text: string;
}

export type AnswerPart = EarlyPart | LastPart;

export const isEarly = (part: AnswerPart): part is EarlyPart => part.kind === 'head' || part.kind === 'text';

/** A broken connection, or a status after which SDKs wait and ask again. */
export const invitesRetry = (part: AnswerPart): boolean =>
  part.kind === 'head'
    ? [408, 409, 429].includes(part.status) || part.status >= 500
    : part.kind === 'failure';
