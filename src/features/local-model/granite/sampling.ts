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
  const best: number[] = [];
  let floor = -Infinity;
  for (let id = 0; id < logprobs.length; id++) {
    const logprob = logprobs[id]!;
    if (logprob <= floor) continue;
    best.splice(best.findLastIndex((other) => logprobs[other]! >= logprob) + 1, 0, id);
    if (best.length > count) best.pop();
    if (best.length === count) floor = logprobs[best.at(-1)!] ?? Infinity;
  }
  return best;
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
    const floor = logprobs[best]! + temperature * Math.log(Math.max(minP, NEGLIGIBLE));
    const candidates: { id: number; weight: number }[] = [];
    logprobs.forEach((logprob, id) => {
      if (logprob >= floor)
        candidates.push({ id, weight: Math.exp((logprob - logprobs[best]!) / temperature) });
    });
    candidates.sort((a, b) => b.weight - a.weight);
    let total = 0;
    const sums = candidates.slice(0, topK || undefined).map(({ weight }) => (total += weight));
    const target = random() * (sums.find((sum) => sum >= topP * total) ?? total);
    return candidates[sums.findIndex((sum) => sum > target)]?.id ?? best;
  };
}
