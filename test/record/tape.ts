// The real engine as a model, keeping all that it is asked and all that it answers.
import type { PackedRun, Piece, Written } from '../../src/features/course/recorded/format';
import { KEYS } from '../../src/features/course/recorded/inside';
import { shareStarts } from '../../src/features/course/recorded/shared-starts';
import { difference } from '../../src/features/recordings/record';
import { seenIn } from '../../src/features/recordings/seen';
import { chatFormat } from '../../src/wire/chat';
import { writeChatReply } from '../../src/wire/chat/write';
import { composedResponse } from '../../src/wire/composed-response';
import { wireModel } from '../../src/wire/wire-model';

/** A small model may ramble. */
const MOST_TOKENS = 160;
/** Past the first two, a runner-up below one in a thousand is not kept. */
const LEAST_LOGPROB = Math.log(0.001);

function pieceOf(bytes: number[]): Piece {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(Uint8Array.from(bytes));
  } catch {
    return bytes;
  }
}

/** The token that was written is not always the likeliest, since the engine rules some out. */
function writtenOf(token): Written {
  const others = token.top_logprobs
    .filter(({ bytes }) => String(bytes) !== String(token.bytes))
    .filter(({ logprob }, rank) => rank < 2 || logprob > LEAST_LOGPROB);
  return [token, ...others].map(({ bytes, logprob }) => [pieceOf(bytes), logprob]);
}

/** `isPlayed` keeps each reply's tokens too. */
export function tape(engine, name: string, isPlayed: boolean) {
  const turns = new Map<string, PackedRun['turns'][number]>();
  const answers = new Map<string, string>();
  let before;

  async function turnFor(sent, signal) {
    const body = { ...sent.body, stream: false, temperature: 0, max_tokens: MOST_TOKENS };
    const { choices, usage } = await engine.complete(body, () => {}, signal);
    const [{ message, logprobs, finish_reason: finishReason }] = choices;
    // The engine's ids are random, and would make each recording differ from the last.
    const calls = (message.tool_calls ?? []).map((call, index) => ({
      id: `call_${body.messages.length}_${index + 1}`,
      ...call.function,
    }));
    const seen = seenIn(sent);
    const heard = difference(seen, before);
    before = seen;
    return {
      model: name,
      ...heard,
      reply: {
        content: message.content ?? '',
        calls,
        finishReason,
        usage: { input: usage.prompt_tokens, output: usage.completion_tokens },
      },
      written: isPlayed ? logprobs.content.map(writtenOf) : undefined,
    };
  }

  const model = wireModel({
    source: 'local',
    format: chatFormat,
    target: { baseUrl: '', model: name },
    async send(sent, signal, request) {
      const key = JSON.stringify(seenIn(sent));
      if (!turns.has(key)) turns.set(key, await turnFor(sent, signal));
      return composedResponse(writeChatReply(turns.get(key).reply, request), signal);
    },
  });

  async function kept(key: string, ask: () => Promise<string>): Promise<string> {
    if (!answers.has(key)) answers.set(key, await ask());
    return answers.get(key);
  }

  const inside = {
    name,
    prompt: (body, signal) => kept(KEYS.prompt(body), () => engine.prompt(body, signal)),
    async tokens(text, signal) {
      const tokens = await engine.tokens(text, signal);
      answers.set(KEYS.tokens(text), JSON.stringify(tokens.map(({ id, bytes }) => [id, pieceOf(bytes)])));
      return tokens;
    },
    async chances(prompt, texts, signal) {
      const ask = async () =>
        JSON.stringify(
          (await engine.chances(prompt, texts, signal)).map((chance) => Number(chance.toPrecision(5))),
        );
      return JSON.parse(await kept(KEYS.chances(prompt, texts), ask));
    },
  };

  return {
    model,
    inside,
    packed: () => ({ turns: [...turns.values()], inside: shareStarts([...answers].flat()) }),
  };
}
