import { nextRequest, withQuestion, type Agent } from '../../../kernel/agent';
import { append, currentPath, type Conversation } from '../../../kernel/conversation';
import { historyOf } from '../../../kernel/history';
import { abandonCalls } from '../../../kernel/interrupted';
import { nextAction } from '../../../kernel/loop';
import type { WireRequest } from '../../../kernel/model';
import type { Path } from '../../../kernel/step';

export interface ComingRequest {
  request: WireRequest;
  /** It would ask the last question again, since nothing is typed or due. */
  isRepeat: boolean;
}

/** The request that sending this question would make. With none, the one that is due. */
export function comingRequest(conversation: Conversation, question: string, agent: Agent): ComingRequest {
  const after = (path: Path, isRepeat = false): ComingRequest => ({
    request: agent.model.encode(nextRequest(path, agent)),
    isRepeat,
  });
  const path = currentPath(conversation);
  const last = historyOf(path).findLast((entry) => entry.kind === 'human');
  if (question || !last)
    return after(withQuestion(currentPath(append(conversation, ...abandonCalls(conversation))), question));
  if (nextAction(path, agent, conversation.begun).type === 'ask-model') return after(path);
  return after(path.slice(0, path.indexOf(last) + 1), true);
}
