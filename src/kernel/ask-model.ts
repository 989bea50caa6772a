import { nextRequest, specsOf, systemUpdate, type Agent } from './agent';
import { callIdsOn } from './calls';
import { compact } from './json';
import type { CompleteOptions, Completion, Model, ModelRequest, Reply } from './model';
import type { ModelSource } from './model-source';
import { withText } from './parts';
import type { AiStep, HaltStep, NewStep, Path, StrategyId } from './step';
import { cutAtStop, cutDraftAtStop } from './stop-sequences';
import { storeRequest } from './stored-request';
import { isTextStrategy, STRATEGIES } from './strategies';
import { splitThinking } from './thinking';
import type { ToolSpec } from './tool';

/** A completion, and when its request began and ended. */
export interface Timed {
  completion: Completion;
  at: number;
  ms: number;
}

interface Reading {
  source: ModelSource;
  /** How to read the reply, and the tools that it may name. */
  strategy: StrategyId;
  tools: ToolSpec[];
  /** The steps before the one that is made. */
  path: Path;
}

const partialText = ({ reasoning, content, calls }: Reply): string =>
  [reasoning, content, ...calls.map((call) => `${call.name}(${call.arguments}`)].filter(Boolean).join('\n');

export async function timed(complete: () => Promise<Completion>): Promise<Timed> {
  const at = Date.now();
  const completion = await complete();
  return { completion, at, ms: Date.now() - at };
}

/** A request counts on its stop sequences, whether or not the server takes them. */
export async function completeToStop(
  model: Model,
  request: ModelRequest,
  options: CompleteOptions,
): Promise<Completion> {
  const { stop = [] } = request;
  if (!stop.length) return model.complete(request, options);
  const onDraft = (draft: Reply): void => options.onDraft?.(cutDraftAtStop(draft, stop));
  const completion = await model.complete(request, { ...options, onDraft });
  return completion.sentStop ? completion : { ...completion, reply: cutAtStop(completion.reply, stop) };
}

/** The reply, or the halt that says why there is none. */
export function stepOf(
  { completion, at, ms }: Timed,
  { source, strategy, tools, path }: Reading,
): NewStep<AiStep | HaltStep> {
  const { reply, failure, sent, sentStop: _, ...response } = completion;
  const common = { at, ms, traffic: sent && compact({ request: storeRequest(sent, path), ...response }) };
  if (failure) return { kind: 'halt', ...common, failure, partial: partialText(reply) || undefined };

  const reading = STRATEGIES[strategy].readReply(reply, tools, callIdsOn(path));
  return {
    kind: 'ai',
    ...common,
    ...reading,
    ...withText(reply, reading.content),
    source,
    strategy,
    reasoning: reply.reasoning || splitThinking(reply.content).thinking || undefined,
    notes: [...reply.notes, ...reading.notes],
    finishReason: reply.finishReason,
    model: reply.model,
    usage: reply.usage,
    echo: reply.echo && { ...reply.echo, url: sent?.url },
  };
}

/** Sends the history once. The last step returned is the reply, or the halt. */
export async function askModel(path: Path, agent: Agent, options: CompleteOptions): Promise<NewStep[]> {
  const { model } = agent;
  const { strategy } = agent.settings;
  const tools = specsOf(agent);
  const refusal = STRATEGIES[strategy].refuse?.(tools);
  if (refusal) return [{ kind: 'halt', at: Date.now(), failure: refusal }];
  const update = systemUpdate(path, agent);
  const request = nextRequest(path, agent);
  // A text agent cuts its own reply.
  const answered = await timed(() =>
    isTextStrategy(strategy) ? model.complete(request, options) : completeToStop(model, request, options),
  );
  return [...update, stepOf(answered, { source: model.source, strategy, tools, path })];
}
