// A conversation and its tools as Chat Completions writes them, whichever API or agent type it ran under.
import { entriesOf, systemStepOn, type Entry } from '../../kernel/history';
import type { JsonObject } from '../../kernel/json';
import { jsonText } from '../../kernel/json-text';
import type { Message } from '../../kernel/model';
import { contentOf, partsOf, type Part } from '../../kernel/parts';
import type { Path, Step } from '../../kernel/step';
import { threadsOn } from '../../kernel/threads';
import { native } from '../../kernel/strategies/native';
import { toOpenAiTool, type ToolSpec } from '../../kernel/tool';
import { chatFormat } from '../../wire/chat';
import { encodeMessage } from '../../wire/chat/encode';
import { canCarry } from '../../wire/fit-history';
import type { Labeller } from './path-labels';

const isCarried = ({ role }: Message, part: Part): boolean => canCarry(chatFormat, part, role);

/** Of all that a server wants back, only the plain reasoning means anything to another. */
function fieldsOf(message: Message): JsonObject {
  const said = {
    parts: undefined,
    ...contentOf(partsOf(message).filter((part) => isCarried(message, part))),
  };
  if (message.role !== 'assistant') return encodeMessage({ ...message, ...said });
  const calls = message.calls.map((call) => ({ ...call, echo: undefined }));
  const fields = { reasoning_content: message.echo?.fields?.reasoning_content };
  return encodeMessage({ ...message, ...said, calls, echo: { fields } });
}

function stepOf(message: Message, entry: Entry): Step | undefined {
  if (entry.kind !== 'round') return entry;
  return message.role === 'tool' ? entry.results.get(message.callId) : entry.reply;
}

/** A call that is still open gets no result, so that it can be answered later. */
function messagesWithSteps(entry: Entry): { message: Message; step: Step }[] {
  return native.buildRequest([entry], []).messages.flatMap((message) => {
    const step = stepOf(message, entry);
    return step ? [{ message, step }] : [];
  });
}

export const toolsJson = (tools: ToolSpec[], strict?: boolean): string =>
  `${jsonText(tools.map((spec) => toOpenAiTool(spec, strict)))}\n`;

/** A program may begin several lists of messages, and no request held more than one. */
function listsOn(path: Path): Path[] {
  const starts = path.flatMap((step, index) => (step.fresh || !index ? [index] : []));
  return starts.map((start, index) => path.slice(start, starts[index + 1]));
}

function byIndex(lists: unknown[][]): JsonObject | undefined {
  const filled = [...lists.entries()].filter(([, list]) => list.length);
  return filled.length ? Object.fromEntries(filled) : undefined;
}

/** Labels, and parts that this format has no room for, stand beside the messages: strict servers would refuse them. */
function labelledMessages(entries: Entry[], labelsOf: Labeller): JsonObject {
  const all = entries.flatMap(messagesWithSteps);
  return {
    messages: all.map(({ message }) => fieldsOf(message)),
    labels: byIndex(all.map(({ step }) => labelsOf(step))),
    otherParts: byIndex(
      all.map(({ message }) => partsOf(message).filter((part) => !isCarried(message, part))),
    ),
  };
}

function withSystem(steps: Path): Entry[] {
  const system = systemStepOn(steps.map((step) => ({ ...step, inside: undefined })));
  return [...(system?.content || system?.parts ? [system] : []), ...entriesOf(steps)];
}

export function messagesJson(path: Path, labelsOf: Labeller, tools: ToolSpec[], strict?: boolean): string {
  const labelled = (steps: Path): JsonObject => labelledMessages(withSystem(steps), labelsOf);
  const { all, current } = threadsOn(path);
  const byOwner = new Map<string | undefined, JsonObject[]>();
  for (const { owner, steps } of [
    ...all.filter((thread) => thread !== current),
    ...(current ? [current] : []),
  ])
    byOwner.set(owner, [...(byOwner.get(owner) ?? []), ...listsOn(steps).map(labelled)]);
  const lastOf = (lists: JsonObject[] = []): JsonObject => ({
    ...lists.at(-1),
    earlier: lists.length > 1 ? lists.slice(0, -1) : undefined,
  });
  const { messages = [], ...beside } = lastOf(byOwner.get(undefined));
  const inner = [...byOwner].flatMap(([callId, lists]) =>
    callId === undefined ? [] : [[callId, lastOf(lists)]],
  );
  return `${jsonText({
    messages,
    tools: tools.length ? tools.map((spec) => toOpenAiTool(spec, strict)) : undefined,
    ...beside,
    insideCalls: inner.length ? Object.fromEntries(inner) : undefined,
  })}\n`;
}
