// How a reply would begin, read from the model's own probabilities. Nothing is sampled.
import { asList, asObject, asText, compact, type JsonObject } from '../../kernel/json';
import type { OpenModel } from '../../kernel/open-model';
import { callFormOf } from './call-form';

/** Chances from 0 to 1, which add up to 1. */
export interface Odds {
  /** That the reply begins with a call to each tool, in the request's order. */
  tools: { name: string; chance: number }[];
  /** That it does not begin with a call. */
  text: number;
  /** That it begins with a call to a name that is not listed. */
  unlisted: number;
}

export type NoOddsReason =
  /** Tools go to the model in its prompt or as `functions`, and not as `tools`. */
  | 'agent-type'
  | 'no-tools'
  /** `tool_choice` makes the choice, or a part of it, for the model. */
  | 'tool-choice'
  /** The model chooses only after reasoning, so the start of its reply does not tell. */
  | 'reasons-first'
  /** Its template does not show how it writes a call. */
  | 'unknown-form';

/** The request or the model is not one that has odds. */
export class NoOdds extends Error {
  readonly reason: NoOddsReason;

  constructor(reason: NoOddsReason) {
    super(`There are no odds: ${reason}`);
    this.reason = reason;
  }
}

/** Above this, too much of "answers in text" would be reasoning that may yet end in a call. */
const MOST_REASONING = 0.05;

export const toolNames = ({ tools }: JsonObject): string[] => [
  ...new Set(asList(tools).map((tool) => asText(asObject(asObject(tool).function).name))),
];

/** The fields of a body that reach its prompt. */
export const readPart = ({ messages, tools, chat_template_kwargs }: JsonObject): JsonObject =>
  compact({ messages, tools, chat_template_kwargs });

/** Why a body has no odds, as far as that shows without a model. */
export function whyNoOdds(body: JsonObject): NoOddsReason | undefined {
  if (body.functions) return 'agent-type';
  if (!toolNames(body).length) return 'no-tools';
  return (body.tool_choice ?? 'auto') === 'auto' ? undefined : 'tool-choice';
}

/**
 * The odds of a Chat Completions body, at temperature 1. It rejects with `NoOdds`, or as the model does.
 * The model is asked the same for bodies that differ only in their model's name or in how they are sampled.
 */
export async function oddsOf(model: OpenModel, body: JsonObject, signal: AbortSignal): Promise<Odds> {
  const reason = whyNoOdds(body);
  if (reason) throw new NoOdds(reason);
  const form = await callFormOf(model, body, signal);
  if (typeof form === 'string') throw new NoOdds(form);

  const names = toolNames(body);
  const { opening, ending, reasoning } = form;
  const texts = [opening, ...names.map((name) => opening + name + ending), ...(reasoning ? [reasoning] : [])];
  const [call = 0, ...chances] = await model.chances(
    await model.prompt(readPart(body), signal),
    texts,
    signal,
  );
  if ((chances[names.length] ?? 0) > MOST_REASONING) throw new NoOdds('reasons-first');

  const listed = names.map((name, index) => ({ name, chance: chances[index] ?? 0 }));
  const named = listed.reduce((sum, { chance }) => sum + chance, 0);
  // Rounding can put the names' sum a little above the chance of a call.
  return { tools: listed, text: Math.max(0, 1 - Math.max(call, named)), unlisted: Math.max(0, call - named) };
}

export const chanceOf = ({ tools }: Odds, name: string): number | undefined =>
  tools.find((tool) => tool.name === name)?.chance;
