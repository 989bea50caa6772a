// llama.cpp cannot score a given text. It only lists the likeliest next tokens, so a text's chance is found by
// following every listed token that spells it.
import { asList, asNumber, asObject } from '../../kernel/json';
import type { Token } from '../../kernel/open-model';

export interface NextToken extends Token {
  chance: number;
}

/** The likeliest tokens after the prompt and those `written`, which may end inside a character. */
export type NextTokens = (written: Token[]) => Promise<NextToken[]>;

/** Asks for the likeliest tokens at one place. They are reported as they were before any sampler or bias. */
export const NEXT_TOKENS_OPTIONS = {
  n_predict: 1,
  n_probs: 100,
  cache_prompt: true,
  temperature: 0,
  // Nothing is reported if the token that is picked holds only part of a character.
  logit_bias: [['a', 1000]],
};

/** A start that is less likely than this is not followed, since each step costs a pass of the model. */
const NEGLIGIBLE = 0.0005;

/** Some ways of spelling one start of a text. It is continued from the likeliest of them. */
interface Start {
  chance: number;
  likeliest: { tokens: Token[]; chance: number };
}

/** One character for each byte, so that part of a character can be compared too. */
const byteString = (bytes: Iterable<number>): string => String.fromCharCode(...bytes);

function join(known: Start | undefined, added: Start): Start {
  if (!known) return added;
  const { likeliest } = known.likeliest.chance < added.likeliest.chance ? added : known;
  return { chance: known.chance + added.chance, likeliest };
}

/** For each text, the chance that what the model writes next begins with it. A shared start is asked for once. */
export async function chancesOf(texts: string[], next: NextTokens, signal: AbortSignal): Promise<number[]> {
  const targets = texts.map((text) => ({
    bytes: byteString(new TextEncoder().encode(text)),
    chance: text ? 0 : 1,
  }));
  const goesOnFrom = (start: string) => (target: { bytes: string }) =>
    target.bytes.length > start.length && target.bytes.startsWith(start);
  const waiting = new Map<string, Start>([['', { chance: 1, likeliest: { tokens: [], chance: 1 } }]]);

  while (waiting.size) {
    // In this order a start has all its spellings by its turn, and the model's cache holds most of it.
    const [spelt, start] = [...waiting].reduce((a, b) => (a[0] < b[0] ? a : b));
    waiting.delete(spelt);
    const open = targets.filter(goesOnFrom(spelt));
    if (!open.length || start.chance < NEGLIGIBLE) continue;
    signal.throwIfAborted();

    for (const { chance, ...token } of await next(start.likeliest.tokens)) {
      if (!token.bytes.length) continue;
      const longer = spelt + byteString(token.bytes);
      for (const target of open) if (longer.startsWith(target.bytes)) target.chance += start.chance * chance;
      if (!open.some(goesOnFrom(longer))) continue;
      const likeliest = {
        tokens: [...start.likeliest.tokens, token],
        chance: start.likeliest.chance * chance,
      };
      waiting.set(longer, join(waiting.get(longer), { chance: start.chance * chance, likeliest }));
    }
  }
  return targets.map(({ chance }) => Math.min(1, chance));
}

/** Reads the `top_logprobs` of one place in a completion. */
export const readNextTokens = (topLogprobs: unknown): NextToken[] =>
  asList(topLogprobs)
    .map(asObject)
    .map(({ id, bytes, logprob }) => ({
      id: asNumber(id) ?? -1,
      bytes: asList(bytes).map(Number),
      chance: Math.exp(asNumber(logprob) ?? -Infinity),
    }));
