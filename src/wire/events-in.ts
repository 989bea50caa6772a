import { createParser } from 'eventsource-parser';
import { asObject, parseJson, type JsonObject } from '../kernel/json';

/** The events of a whole stream, whose last one may lack its blank line. */
export function eventsIn(raw: string): JsonObject[] {
  const events: JsonObject[] = [];
  createParser({ onEvent: ({ data }) => void events.push(asObject(parseJson(data).value)) }).feed(
    `${raw}\n\n`,
  );
  return events;
}
