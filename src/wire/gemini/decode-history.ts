import { asText, compact, isObject, omit, type JsonObject } from '../../kernel/json';
import type { Message } from '../../kernel/model';
import { contentOf, textPart } from '../../kernel/parts';
import { withPairedCalls } from '../pair-calls';
import type { Unread } from '../unread';
import { fieldsOf, readList } from './fields';
import { callOf, echoOf, isCall, partOf, partsIn } from './read-blocks';

interface Turn {
  isModel: boolean;
  blocks: { block: JsonObject; path: string }[];
}

const ROLES = ['', 'user', 'model', 'function', 'tool', 'system'];
const READ_FIELDS = [
  'text',
  'thought',
  'thoughtSignature',
  'inlineData',
  'fileData',
  'functionCall',
  'functionResponse',
];
/** A response must be an object, so SDKs put a tool's result under one of these. */
const WRAPPERS = ['output', 'result', 'return_value', 'error'];

function readTurn({ role, parts, ...rest }: JsonObject, path: string, unread: Unread): Turn | undefined {
  const speaker = asText(role).toLowerCase();
  if (!ROLES.includes(speaker) || parts === undefined) return undefined;
  unread.fields(path, rest);
  const blocks = readList(`${path}.parts`, parts, unread, (given, at) => {
    const block = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
    if (isCall(block) || block.functionResponse || partOf(block).type !== 'opaque')
      unread.fields(at, omit(block, READ_FIELDS));
    return { block, path: at };
  });
  return { isModel: speaker === 'model', blocks };
}

function unwrapped(response: unknown): { text: string; isError?: true } {
  const [only, ...others] = isObject(response) ? Object.entries(response) : [];
  const [wrapper, result] = only && !others.length && WRAPPERS.includes(only[0]) ? only : ['', response];
  const text = typeof result === 'string' ? result : JSON.stringify(result ?? null);
  return { text, isError: wrapper === 'error' || undefined };
}

function decodeResult(value: unknown, path: string, unread: Unread): Message {
  const { id, name, response, parts, ...rest } = fieldsOf(value);
  unread.fields(path, rest);
  const { text, isError } = unwrapped(response);
  const said = contentOf([textPart(text), ...readList(`${path}.parts`, parts, unread, partOf)]);
  return compact({ role: 'tool', ...said, callId: asText(id), name: asText(name), isError });
}

/** Results come first, since other formats want them straight after their calls. */
function messagesOf({ isModel, blocks }: Turn, url: string, unread: Unread): Message[] {
  const results = blocks.flatMap(({ block, path }) =>
    block.functionResponse ? decodeResult(block.functionResponse, `${path}.functionResponse`, unread) : [],
  );
  const said = blocks.map(({ block }) => block).filter((block) => !block.functionResponse);
  if (!said.length) return results;
  if (!isModel) return [...results, { role: 'user', ...contentOf(said.map(partOf)) }];
  const echo = echoOf(said);
  const calls = said.filter(isCall).map(callOf);
  return [
    compact({ role: 'assistant', ...contentOf(partsIn(said)), calls, echo: echo && { ...echo, url } }),
    ...results,
  ];
}

function decodeSystem(value: unknown, unread: Unread): Message[] {
  if (typeof value === 'string') return [{ role: 'system', content: value }];
  return readList('systemInstruction', value, unread, (fields, at) => readTurn(fields, at, unread))
    .filter(({ blocks }) => blocks.length)
    .map(({ blocks }) => ({ role: 'system', ...contentOf(blocks.map(({ block }) => partOf(block))) }));
}

export function decodeHistory(
  { systemInstruction, contents }: JsonObject,
  url: string,
  unread: Unread,
): Message[] {
  const turns: Turn[] = [];
  // A chat of the SDKs keeps each chunk of a streamed reply as a turn of its own.
  for (const turn of readList('contents', contents, unread, (fields, at) => readTurn(fields, at, unread))) {
    const last = turns.at(-1);
    if (last?.isModel && turn.isModel) last.blocks.push(...turn.blocks);
    else turns.push(turn);
  }
  return withPairedCalls([
    ...decodeSystem(systemInstruction, unread),
    ...turns.flatMap((turn) => messagesOf(turn, url, unread)),
  ]);
}
