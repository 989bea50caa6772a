// Each edit starts a branch beside the step that it changes. Nothing is overwritten.
import { readArguments } from './arguments';
import { branch, currentPath, pathTo, type Conversation } from './conversation';
import { historiesOn, openCalls, type Round } from './history';
import { hasBegun, interruptedResult } from './interrupted';
import { withText } from './parts';
import {
  ownersOn,
  trafficOf,
  type AiStep,
  type Call,
  type HumanStep,
  type NewStep,
  type Step,
  type ToolStep,
} from './step';
import { lastRequest, storeRequest } from './stored-request';

function roundOf(conversation: Conversation, matches: (round: Round) => boolean): Round | undefined {
  return historiesOn(currentPath(conversation))
    .flat()
    .find((entry): entry is Round => entry.kind === 'round' && matches(entry));
}

/**
 * The batch's other results are copied to the new branch, or their tools would run twice.
 * What happened inside those calls goes with them.
 */
function otherCalls(conversation: Conversation, round: Round | undefined, callId: string): Step[] {
  if (!round) return [];
  const path = currentPath(conversation);
  const start = path.indexOf(round.reply) + 1;
  const callIds = new Set<string | undefined>(
    round.reply.calls.map(({ id }) => id).filter((id) => id !== callId),
  );
  const results = new Set<Step>([...round.results.values()].filter((result) => result.callId !== callId));
  const ownerOf = ownersOn(path);
  const copies: Step[] = [];
  for (const [offset, step] of path.slice(start).entries()) {
    if (!results.has(step) && !callIds.has(ownerOf(step))) continue;
    if (step.kind === 'ai') for (const { id } of step.calls) callIds.add(id);
    // A request is stored against the one before it, which may not have been copied.
    const traffic = trafficOf(step);
    const sent = traffic && lastRequest(path.slice(0, start + offset + 1));
    const request = sent && storeRequest(sent, [...path.slice(0, start), ...copies]);
    copies.push({ ...step, ...(request && { traffic: { ...traffic, request } }) });
  }
  return copies;
}

const placeOf = ({ thread, fresh, inside }: Step): Pick<Step, 'thread' | 'fresh' | 'inside'> => ({
  thread,
  fresh,
  inside,
});

/** Only the words are edited: an image stays with them. */
export const editQuestion = (
  conversation: Conversation,
  question: HumanStep,
  content: string,
): Conversation =>
  branch(conversation, question.parentId, [
    { kind: 'human', at: Date.now(), ...withText(question, content), ...placeOf(question), edited: true },
  ]);

/** What another thread said while the reply was on its way stays behind, or that thread would go on instead. */
export function regenerate(conversation: Conversation, reply: AiStep): Conversation {
  const before = pathTo(conversation, reply.parentId);
  const last = before.findLast(({ thread }) => reply.thread === undefined || thread === reply.thread);
  return branch(conversation, last?.id ?? null, []);
}

export function editArguments(
  conversation: Conversation,
  reply: AiStep,
  callId: string,
  argsText: string,
): Conversation {
  const { args } = readArguments(argsText);
  const rewrite = ({ args: _args, problem: _problem, ...call }: Call): Call =>
    args
      ? { ...call, argsText, args }
      : { ...call, argsText, problem: { code: 'bad-json', detail: argsText } };
  const calls = reply.calls.map((call) => (call.id === callId ? rewrite(call) : call));
  const round = roundOf(conversation, (candidate) => candidate.reply.id === reply.id);
  const interrupted = (round ? openCalls(round) : []).filter(
    (call) => call.id !== callId && hasBegun(conversation.begun, reply, call),
  );
  return branch(conversation, reply.parentId, [
    { ...reply, calls, edited: true },
    ...otherCalls(conversation, round, callId),
    ...interrupted.map(interruptedResult),
  ]);
}

function replaceResult(conversation: Conversation, result: ToolStep, replacement: NewStep[]): Conversation {
  const round = roundOf(conversation, ({ results }) => results.get(result.callId)?.id === result.id);
  return branch(conversation, round?.reply.id ?? result.parentId, [
    ...otherCalls(conversation, round, result.callId),
    ...replacement,
  ]);
}

/** The text stands for the whole result, so its artifact and its other parts stay behind. */
export function editResult(conversation: Conversation, result: ToolStep, content: string): Conversation {
  const { callId, name, direct, at } = result;
  return replaceResult(conversation, result, [
    { kind: 'tool', at, callId, name, direct, content, ...placeOf(result), edited: true },
  ]);
}

/** Leaves the call open on the new branch, so that the tool's present code answers it. */
export const reopenCall = (conversation: Conversation, result: ToolStep): Conversation =>
  replaceResult(conversation, result, []);
