import * as z from 'zod';
import { jsonObjectSchema } from './schema';
import { STRATEGY_IDS } from './step';

/** Replies written in advance for one question. In `content`, `{{result 2}}` quotes the second result. */
export const scriptSchema = z.object({
  question: z.string(),
  strategy: z.enum(STRATEGY_IDS).default('native'),
  replies: z.array(
    z.object({
      content: z.string().optional(),
      calls: z.array(z.object({ name: z.string(), args: jsonObjectSchema })).optional(),
    }),
  ),
});

export type Script = z.infer<typeof scriptSchema>;
