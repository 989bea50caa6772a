// What the sandbox tells the page of a running LangGraph graph. Both languages share it.
import * as z from 'zod/mini';
import { graphSchema, progressSchemas, runStartShape } from './graph';

export const graphEventSchema = z.discriminatedUnion('kind', [
  z.object({ ...runStartShape, graph: graphSchema, thread: z.optional(z.string()), isResume: z.boolean() }),
  ...progressSchemas,
]);

export type GraphEvent = z.infer<typeof graphEventSchema>;
