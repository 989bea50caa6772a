import { nextRequest, questionSteps, type Agent } from '../../../kernel/agent';
import { append, currentPath, type Conversation } from '../../../kernel/conversation';
import { abandonCalls } from '../../../kernel/interrupted';
import { nextAction } from '../../../kernel/loop';
import type { WireRequest } from '../../../kernel/model';

/** The request that is due, or else the one that sending this question would make. */
export function comingRequest(conversation: Conversation, question: string, agent: Agent): WireRequest {
  const path = currentPath(conversation);
  const isDue = !question && nextAction(path, agent, conversation.begun).type === 'ask-model';
  if (isDue) return agent.model.encode(nextRequest(path, agent));
  const closed = append(conversation, ...abandonCalls(conversation));
  const asked = append(closed, ...questionSteps(currentPath(closed), question, agent));
  return agent.model.encode(nextRequest(currentPath(asked), agent));
}
