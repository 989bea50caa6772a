import type { Tokenizer } from '../tokenizer';
import type { Reader } from './reader';
import type { TokenNode } from './token-tree';

/** Each node of a pass gives a number for every token there is, which is 400 kB. */
const MAX_NODES = 48;

interface Branch {
  ids: number[];
  /** The node before each of `ids`. */
  nodes: TokenNode[];
}

/** Follows the text's own tokens. Wherever one token could finish it, and perhaps go on, that counts too. */
function chanceOf(
  { ids, nodes }: Branch,
  after: Map<TokenNode | undefined, Float32Array>,
  { spellings }: Tokenizer,
): number {
  let [reached, chance] = [1, 0];
  for (const [index, node] of nodes.entries()) {
    const logprobs = after.get(node);
    const chanceHere = (id = -1): number => reached * Math.exp(logprobs?.[id] ?? -Infinity);
    const rest = ids.slice(index).reduce((text, id) => text + spellings[id], '');
    for (const [id, spelling] of spellings.entries()) if (spelling.startsWith(rest)) chance += chanceHere(id);
    reached = chanceHere(ids[index]);
  }
  return ids.length ? Math.min(1, chance) : 1;
}

/** The texts are read side by side, as branches from the prompt's end, so many cost little more than one. */
export async function chancesAfter(
  reader: Reader,
  tokenizer: Tokenizer,
  { prompt, texts }: { prompt: number[]; texts: string[] },
  signal: AbortSignal,
): Promise<number[]> {
  const encoded = texts.map((text) => tokenizer.encode(text));
  const room = Math.max(0, ...encoded.map(({ length }) => length));
  const { last } = await reader.readPrompt(prompt, room, signal);
  const waiting = encoded.map((ids) => ({
    ids,
    nodes: [last, ...reader.tree.path(ids.slice(0, -1), last)].slice(0, ids.length),
  }));
  const chances: number[] = [];
  while (waiting.length) {
    const together = new Set([last]);
    const branches: Branch[] = [];
    for (const branch of waiting) {
      branches.push(branch);
      for (const node of branch.nodes) together.add(node);
      if (together.size >= MAX_NODES) break;
    }
    waiting.splice(0, branches.length);
    const nodes = [...together];
    const after = new Map((await reader.predict(nodes, signal)).map((row, index) => [nodes[index], row]));
    chances.push(...branches.map((branch) => chanceOf(branch, after, tokenizer)));
  }
  return chances;
}
