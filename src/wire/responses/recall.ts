// This API's server remembers what it has said, so a request may only point at it.
import { fail, succeed, type Result } from '../../kernel/failure';
import { asList, asObject, asText, isObject, omit, parseJson, type JsonObject } from '../../kernel/json';
import { eventsIn } from '../events-in';
import type { Served } from '../wire-format';

const itemsOf = (input: unknown): unknown[] =>
  typeof input === 'string' ? [{ role: 'user', content: input }] : asList(input);

/** Some servers leave the items of a stream out of its last event. */
function responseIn(raw: string): { id: unknown; output: unknown[] } {
  const document = parseJson(raw).value;
  if (isObject(document)) return { id: document.id, output: asList(document.output) };
  let response: JsonObject = {};
  const streamed: unknown[] = [];
  for (const event of eventsIn(raw)) {
    if (isObject(event.response)) response = event.response;
    if (event.type === 'response.output_item.done') streamed.push(event.item);
  }
  const listed = asList(response.output);
  return { id: response.id, output: listed.length ? listed : streamed };
}

/** A reference may leave its type out. */
function referenceIn(item: unknown): string | undefined {
  const { type, id, role } = asObject(item);
  return type === 'item_reference' || (!type && !role && id) ? asText(id) : undefined;
}

const notFound = (subject: string, what: string, id: string): Result<never> =>
  fail({ code: 'wrong-field', subject, detail: `${what} with id '${id}' not found in this run.` });

/** As at OpenAI, the earlier request's `instructions` and tools are not carried over. */
export function recall(body: JsonObject, earlier: Served[]): Result<JsonObject> {
  const previousId = asText(body.previous_response_id);
  const given = itemsOf(body.input);
  if (!previousId && given.every((item) => referenceIn(item) === undefined)) return succeed(body);

  const turns = earlier.map(({ body: { input }, raw }) => ({ input: itemsOf(input), ...responseIn(raw) }));
  const previous = turns.findLast(({ id }) => id === previousId);
  if (previousId && !previous) return notFound('previous_response_id', 'Previous response', previousId);

  const known = new Map(
    turns.flatMap(({ input, output }) => [...input, ...output]).map((item) => [asObject(item).id, item]),
  );
  const input = previous && previousId ? [...previous.input, ...previous.output] : [];
  for (const [index, item] of given.entries()) {
    const id = referenceIn(item);
    if (id !== undefined && !known.has(id)) return notFound(`input[${index}]`, 'Item', id);
    input.push(id === undefined ? item : known.get(id));
  }
  return succeed({ ...omit(body, ['previous_response_id']), input });
}
