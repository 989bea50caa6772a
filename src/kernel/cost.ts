import { dequal } from 'dequal/lite';
import type { WireRequest } from './model';
import type { AiStep, Path, ToolStep } from './step';
import { messagesOf, newMessageFlags, requestsOn, toolsOf } from './stored-request';
import { threadsOn, type Thread } from './threads';
import { estimateTokens } from './tokens';

export interface TurnTokens {
  step: AiStep;
  tools: number;
  history: number;
  fresh: number;
  output: number;
  /** The totals are the server's. The split of the input is always our estimate. */
  counted: boolean;
}

export interface Span {
  step: AiStep | ToolStep;
  start: number;
  ms: number;
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** An image's tokens have nothing to do with the length of its base64. Base64 in a message's text does count. */
const withoutFiles = (message: unknown): string =>
  JSON.stringify(message).replace(
    /("(?:url|image_url|file_data)":"data:|"input_audio":\{"data":"|"(?:media_type|mimeType)":"[^"]*","data":")[^"]*/g,
    '$1',
  );

/** Some APIs take the system prompt beside the messages. */
const systemOf = ({ body }: WireRequest): unknown[] =>
  [body.system ?? body.systemInstruction ?? body.instructions].filter(Boolean);

/** The last request of a thread. */
interface Before {
  request: WireRequest;
  /** The tokens of its messages and its reply, which a server may remember. */
  held: number;
}

function splitInput(
  request: WireRequest,
  before: Before | undefined,
  promptTools: number,
): { tools: number; history: number; fresh: number; held: number } {
  const system = systemOf(request);
  // Such a request holds only what is new, and its server bills for the rest too.
  const pointsBack = Boolean(request.body.previous_response_id);
  const remembered = (pointsBack && before?.held) || 0;
  const isNew = [
    ...system.map(() => !before || !dequal(system, systemOf(before.request))),
    ...newMessageFlags(request, pointsBack ? undefined : before?.request),
  ];
  // A text agent's tools are listed in the first message, the system prompt.
  const sizes = [...system, ...messagesOf(request)].map((message, index) =>
    Math.max(0, estimateTokens(withoutFiles(message)) - (index ? 0 : promptTools)),
  );
  return {
    tools: promptTools + (request.toolsField ? estimateTokens(toolsOf(request)) : 0),
    history: remembered + sum(sizes.filter((_, index) => !isNew[index])),
    fresh: sum(sizes.filter((_, index) => isNew[index])),
    held: remembered + sum(sizes.slice(system.length)),
  };
}

/** For each reply: the tokens spent on tool definitions, on what was sent before, on new text, and on itself. */
export function tokensByTurn(path: Path): TurnTokens[] {
  const requests = requestsOn(path);
  const turns: TurnTokens[] = [];
  const threads = new Map(
    threadsOn(path).all.flatMap((thread) => thread.steps.map((step) => [step, thread])),
  );
  const promptTools = new Map<Thread | undefined, number>();
  const before = new Map<Thread | undefined, Before>();
  for (const step of path) {
    const thread = threads.get(step);
    if (step.kind === 'system' && !step.inline) promptTools.set(thread, step.toolTokens ?? 0);
    const request = requests.get(step.id);
    if (step.kind !== 'ai' || !request) continue;

    const estimates = splitInput(request, before.get(thread), promptTools.get(thread) ?? 0);
    const estimated = estimates.tools + estimates.history + estimates.fresh;
    const input = step.usage?.input ?? estimated;
    const scaled = (estimate: number): number => Math.floor((estimate * input) / (estimated || 1));
    const [tools, history] = [scaled(estimates.tools), scaled(estimates.history)];
    const said = [
      step.reasoning ?? '',
      step.text,
      step.thought ?? '',
      ...step.calls.map(({ name, argsText }) => name + argsText),
    ];
    const output = step.usage?.output ?? estimateTokens(said.join(''));
    turns.push({
      step,
      tools,
      history,
      fresh: input - tools - history,
      output,
      counted: step.usage !== undefined,
    });
    before.set(thread, { request, held: estimates.held + output });
  }
  return turns;
}

/** When each reply and call worked. The time between them, in which the user read or typed, is left out. */
export function timeline(path: Path): Span[] {
  const timed = path.filter(
    (step): step is AiStep | ToolStep =>
      (step.kind === 'ai' || step.kind === 'tool') && step.ms !== undefined,
  );
  // A script's steps are recorded as they end, and may have run at the same time.
  if (timed.some(({ thread }) => thread)) timed.sort((a, b) => a.at - b.at);
  const spans: Span[] = [];
  let end = 0;
  let group = { start: 0, at: 0, endAt: 0 };
  for (const [index, step] of timed.entries()) {
    const ms = step.ms ?? 0;
    const overlaps = step.thread
      ? step.at < group.endAt
      : step.kind === 'tool' && timed[index - 1]?.kind === 'tool' && step.at <= group.endAt;
    if (!overlaps) group = { start: end, at: step.at, endAt: step.at };
    const start = group.start + Math.max(0, step.at - group.at);
    group.endAt = Math.max(group.endAt, step.at + ms);
    end = Math.max(end, start + ms);
    spans.push({ step, start, ms });
  }
  return spans;
}
