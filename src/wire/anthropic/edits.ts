import { omit, type JsonObject } from '../../kernel/json';
import { idReplacer, objectsIn, type BodyEdits } from '../mends/edits';
import { isThinking } from './encode';

const mapContent = (body: JsonObject, change: (blocks: JsonObject[]) => JsonObject[]): JsonObject => ({
  ...body,
  messages: objectsIn(body.messages).map((message) =>
    Array.isArray(message.content) ? { ...message, content: change(objectsIn(message.content)) } : message,
  ),
});

export const anthropicEdits: BodyEdits = {
  removeStop: (body) =>
    body.stop_sequences ? { body: omit(body, ['stop_sequences']), subject: 'stop_sequences' } : undefined,
  replaceIds: idReplacer(
    (body, change) => mapContent(body, (blocks) => blocks.map(change)),
    ({ type }) => (type === 'tool_use' ? 'id' : type === 'tool_result' ? 'tool_use_id' : ''),
  ),
  removeReasoningItems: (body) =>
    objectsIn(body.messages).some(({ content }) => objectsIn(content).some(isThinking))
      ? {
          body: mapContent(body, (blocks) => blocks.filter((block) => !isThinking(block))),
          subject: 'thinking',
        }
      : undefined,
};
