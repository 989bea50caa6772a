// This API's server remembers what it has said, so a request may only point at it.
import { fail, succeed, type Result } from '../../kernel/failure';
import { asList, asText, isObject, omit, parseJson, type JsonObject } from '../../kernel/json';
import { eventsIn } from '../events-in';
import type { Served } from '../wire-format';
import { stepsOf } from './decode-input';
import { interactionOf } from './events';

function interactionIn(raw: string): JsonObject {
  const document = parseJson(raw).value;
  return isObject(document) ? document : interactionOf(eventsIn(raw));
}

/** As at Google, only the steps are carried over: not the system instruction, the tools or the options. */
export function recall(body: JsonObject, earlier: Served[]): Result<JsonObject> {
  const id = asText(body.previous_interaction_id);
  if (!id) return succeed(body);
  const previous = earlier.findLast(({ raw }) => raw.includes(id) && interactionIn(raw).id === id);
  if (!previous || previous.body.store === false) {
    const why = previous ? 'was made with store set to false' : 'was not found in this run';
    return fail({
      code: 'wrong-field',
      subject: 'previous_interaction_id',
      detail: `The previous interaction '${id}' ${why}.`,
    });
  }
  const input = [stepsOf(previous.body.input), interactionIn(previous.raw).steps, stepsOf(body.input)];
  return succeed({ ...omit(body, ['previous_interaction_id']), input: input.flatMap(asList) });
}
