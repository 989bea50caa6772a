// The recorded model from the inside. It answers exactly what was asked then, and nothing like it.
import type { JsonObject } from '../../../kernel/json';
import { NotRecorded, type OpenModel } from '../../../kernel/open-model';
import { bytesOf, type Piece } from './format';
import { wholeTexts, type SharedStart } from './shared-starts';

export type Inside = Pick<OpenModel, 'prompt' | 'tokens' | 'chances'>;

/** What a call is filed under. What many calls have in common comes first, so that it is stored once. */
export const KEYS = {
  prompt: ({ tools, functions, chat_template_kwargs: options, messages }: JsonObject): string =>
    JSON.stringify({ tools, functions, options, messages }),
  tokens: (text: string): string => `${text}\0tokens`,
  chances: (prompt: string, texts: string[]): string => `${prompt}\0${JSON.stringify(texts)}`,
};

export function recordedInside(shared: SharedStart[]): Inside {
  const texts = wholeTexts(shared);
  const answers = new Map(texts.flatMap((key, index) => (index % 2 ? [] : [[key, texts[index + 1]]])));
  function answerTo(key: string): string {
    const answer = answers.get(key);
    if (answer === undefined) throw new NotRecorded('The recording does not hold this request');
    return answer;
  }
  return {
    prompt: async (body) => answerTo(KEYS.prompt(body)),
    async tokens(text) {
      const tokens = JSON.parse(answerTo(KEYS.tokens(text))) as [number, Piece][];
      return tokens.map(([id, piece]) => ({ id, bytes: bytesOf(piece) }));
    },
    chances: async (prompt, texts) => JSON.parse(answerTo(KEYS.chances(prompt, texts))) as number[],
  };
}
