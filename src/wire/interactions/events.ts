import { asList, asObject, asText, parseJson, type JsonObject } from '../../kernel/json';

/** Text runs on in the last block, and anything else is a block of its own. */
function extended(blocks: unknown, added: JsonObject): unknown[] {
  const list = asList(blocks);
  const last = asObject(list.at(-1));
  return last.type === 'text' && added.type === 'text'
    ? list.with(-1, { ...last, text: asText(last.text) + asText(added.text) })
    : [...list, added];
}

/** The interaction that a stream's events add up to. Its last event has no steps. */
export function interactionOf(events: JsonObject[]): JsonObject {
  let head: JsonObject = {};
  const steps: JsonObject[] = [];
  let argumentText = '';
  for (const event of events) {
    const step = steps.at(-1) ?? {};
    const delta = asObject(event.delta);
    if (event.interaction) head = asObject(event.interaction);
    else if (event.event_type === 'step.start') steps.push({ ...asObject(event.step) });
    else if (delta.type === 'arguments_delta') argumentText += asText(delta.arguments);
    else if (delta.type === 'thought_summary') step.summary = extended(step.summary, asObject(delta.content));
    else if (event.delta) step.content = extended(step.content, delta);
    else if (argumentText) {
      step.arguments = parseJson(argumentText).value;
      argumentText = '';
    }
  }
  return { ...head, steps };
}
