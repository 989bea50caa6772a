import { nextRequest, specsOf, systemUpdate, type Agent } from './agent';
import { callIdsOn } from './calls';
import { compact } from './json';
import type { CompleteOptions, Reply } from './model';
import type { NewStep, Path } from './step';
import { storeRequest } from './stored-request';
import { STRATEGIES } from './strategies';
import { splitThinking } from './thinking';

const partialText = ({ reasoning, content, calls }: Reply): string =>
  [reasoning, content, ...calls.map((call) => `${call.name}(${call.arguments}`)].filter(Boolean).join('\n');

/** Sends the history once. The last step returned is the reply, or the halt that says why there is none. */
export async function askModel(path: Path, agent: Agent, options: CompleteOptions): Promise<NewStep[]> {
  const { model, settings } = agent;
  const strategy = STRATEGIES[settings.strategy];
  const tools = specsOf(agent);
  const at = Date.now();
  const refusal = strategy.refuse?.(tools);
  if (refusal) return [{ kind: 'halt', at, failure: refusal }];

  const system = systemUpdate(path, agent);
  const { reply, failure, sent, ...response } = await model.complete(nextRequest(path, agent), options);
  const common = {
    at,
    ms: Date.now() - at,
    traffic: sent && compact({ request: storeRequest(sent, path), ...response }),
  };
  if (failure)
    return [...system, { kind: 'halt', ...common, failure, partial: partialText(reply) || undefined }];

  const reading = strategy.readReply(reply, tools, callIdsOn(path));
  return [
    ...system,
    {
      kind: 'ai',
      ...common,
      ...reading,
      source: model.source,
      strategy: settings.strategy,
      reasoning: reply.reasoning || splitThinking(reply.content).thinking || undefined,
      notes: [...reply.notes, ...reading.notes],
      finishReason: reply.finishReason,
      model: reply.model,
      usage: reply.usage,
      echo: reply.echo && { ...reply.echo, url: sent?.url },
    },
  ];
}
