// What each sentence of a description does for its tool, found by asking for the odds without it.
import { asList, asObject, asText, type JsonObject } from '../../kernel/json';
import type { OpenModel } from '../../kernel/open-model';
import { sentencesOf, without, type Span } from '../../kernel/sentences';
import { oddsOf, toolNames, type Odds } from './odds';

export interface LeftOut extends Span {
  /** The request with no such sentence. */
  body: JsonObject;
}

export function leaveOutEach(body: JsonObject, name: string): { description: string; sentences: LeftOut[] } {
  const tools = asList(body.tools).map(asObject);
  const index = tools.findIndex((tool) => asObject(tool.function).name === name);
  const spec = asObject(tools[index]?.function);
  const description = asText(spec.description);
  const sentences = sentencesOf(description).map((span) => {
    const shorter = { ...tools[index], function: { ...spec, description: without(description, span) } };
    return { ...span, body: { ...body, tools: tools.with(index, shorter) } };
  });
  return { description, sentences };
}

/** Asks the model all that the page can ask about one body, so that a recording of it has no gaps. */
export async function oddsWithEverySentence(
  model: OpenModel,
  body: JsonObject,
  signal: AbortSignal,
): Promise<Odds> {
  const odds = await oddsOf(model, body, signal);
  for (const name of toolNames(body))
    for (const sentence of leaveOutEach(body, name).sentences) await oddsOf(model, sentence.body, signal);
  return odds;
}
