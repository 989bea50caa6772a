export interface Sampling {
  /** 0 always takes the likeliest token. */
  temperature: number;
  topK?: number;
  topP?: number;
  minP?: number;
  seed?: number;
}

/** The ids of the `count` likeliest tokens, the likeliest first. */
export function likeliest(logprobs: Float32Array, count: number): number[] {
  const best: { id: number; logprob: number }[] = [];
  let floor = -Infinity;
  logprobs.forEach((logprob, id) => {
    if (logprob <= floor) return;
    best.splice(best.findLastIndex((other) => other.logprob >= logprob) + 1, 0, { id, logprob });
    floor = best[count]?.logprob ?? floor;
  });
  return best.slice(0, count).map(({ id }) => id);
}

/** Numbers from 0 to 1: a counter, with its bits stirred so that neighbouring seeds have nothing in common. */
function randomFrom(seed: number): () => number {
  let counter = seed;
  const stir = (bits: number): number => Math.imul(bits ^ (bits >>> 16), 0x45d9f3b);
  return () => (stir(stir(stir((counter = (counter + 0x9e3779b9) | 0)))) >>> 0) / 2 ** 32;
}

/** Tokens that are this much less likely than the best are left out, which saves sorting them all. */
const NEGLIGIBLE = 1e-7;

/** Gives what picks a token among those that are allowed. */
export function sampler(
  sampling: Sampling,
): (logprobs: Float32Array, isAllowed?: (id: number) => boolean) => number {
  const { temperature, topK, topP = 1, minP = 0, seed } = sampling;
  const random = seed === undefined || seed < 0 ? Math.random : randomFrom(seed);
  return (all, isAllowed) => {
    const logprobs = isAllowed ? all.map((logprob, id) => (isAllowed(id) ? logprob : -Infinity)) : all;
    const [best = 0] = likeliest(logprobs, 1);
    if (temperature === 0) return best;
    const top = logprobs[best] ?? 0;
    const floor = top + temperature * Math.log(Math.max(minP, NEGLIGIBLE));
    const candidates: { id: number; weight: number }[] = [];
    logprobs.forEach((logprob, id) => {
      if (logprob >= floor) candidates.push({ id, weight: Math.exp((logprob - top) / temperature) });
    });
    candidates.sort((a, b) => b.weight - a.weight);
    let total = 0;
    const sums = candidates.slice(0, topK || undefined).map(({ weight }) => (total += weight));
    const target = random() * (sums.find((sum) => sum >= topP * total) ?? total);
    return candidates[sums.findIndex((sum) => sum > target)]?.id ?? best;
  };
}
