import * as z from 'zod';
import './schema';
import { STRATEGY_IDS } from './step';

const toolNames = z.array(z.string()).default([]);

export const settingsSchema = z.object({
  stream: z.boolean().default(true),
  /** Model replies for one question. */
  maxTurns: z.int().positive().default(25),
  toolTimeoutMs: z
    .number()
    .positive()
    .max(2 ** 31 - 1)
    .default(10_000),
  systemPrompt: z.string().default(''),
  strategy: z.enum(STRATEGY_IDS).default('native'),
  /** The user's own templates for text strategies. */
  prompts: z.partialRecord(z.enum(STRATEGY_IDS), z.string()).default({}),
  /** How many earlier questions are sent, each with all that followed it. */
  memory: z.union([z.literal('all'), z.int().nonnegative()]).default('all'),
  disabledTools: toolNames,
  breakpoints: toolNames,
  askBefore: toolNames,
  temperature: z.number().optional(),
  maxTokens: z.int().positive().optional(),
  toolChoice: z.union([z.enum(['auto', 'none', 'required']), z.object({ name: z.string() })]).optional(),
  /** Send a forcing `toolChoice` only with the first request of each question. */
  forceFirstOnly: z.boolean().default(false),
  parallelToolCalls: z.boolean().optional(),
  strict: z.boolean().optional(),
});

export type Settings = z.infer<typeof settingsSchema>;

export const forcesCall = ({ toolChoice }: Settings): boolean =>
  toolChoice === 'required' || typeof toolChoice === 'object';
