import { asObject, omit, type JsonObject } from '../../kernel/json';
import { fieldRemover, NO_SIGNATURE, objectsIn, type BodyEdits, type Edit } from '../mends/edits';

const removeFromBlocks = fieldRemover((body, change) => ({
  ...body,
  contents: objectsIn(body.contents).map((turn) => ({ ...turn, parts: objectsIn(turn.parts).map(change) })),
}));

const withoutOption =
  (subject: string): Edit =>
  (body) => {
    const options = asObject(body.generationConfig);
    return subject in options
      ? { body: { ...body, generationConfig: omit(options, [subject]) }, subject }
      : undefined;
  };

const isQuestion = ({ role, parts }: JsonObject): boolean =>
  role === 'user' && !objectsIn(parts).some((block) => block.functionResponse);

/** Gemini checks the first call of each reply since the last question. */
const signCalls: Edit = (body) => {
  const before = objectsIn(body.contents);
  const question = before.findLastIndex(isQuestion);
  const contents = before.map((turn, at) => {
    const blocks = objectsIn(turn.parts);
    const first = blocks.find((block) => block.functionCall);
    if (at < question || !first || first.thoughtSignature) return turn;
    return {
      ...turn,
      parts: blocks.with(blocks.indexOf(first), { ...first, thoughtSignature: NO_SIGNATURE }),
    };
  });
  return contents.some((turn, at) => turn !== before[at]) ? { body: { ...body, contents } } : undefined;
};

export const geminiEdits: BodyEdits = {
  removeStop: withoutOption('stopSequences'),
  removeThinking: withoutOption('thinkingConfig'),
  removeFields: (fields) =>
    removeFromBlocks(fields.includes('thought_signature') ? ['thoughtSignature'] : []),
  signCalls,
};
