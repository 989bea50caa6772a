import type { JsonObject } from '../../../kernel/json';
import type { Recording } from '../../recordings/feature';
import { bytesOf, type PackedRun, type Written } from './format';
import { recordedInside, type Inside } from './inside';

export interface RecordedRun extends Pick<PackedRun, 'model' | 'tried' | 'measured'> {
  recording: Recording;
  inside: Inside;
}

/** As the engine sent it. */
function logprobsEntry(written: Written): JsonObject {
  const candidates = written.map(([piece, logprob]) => {
    const bytes = bytesOf(piece);
    return { token: new TextDecoder().decode(Uint8Array.from(bytes)), logprob, bytes };
  });
  return { ...candidates[0], top_logprobs: candidates.toSorted((a, b) => b.logprob - a.logprob) };
}

export const unpack = ({ turns, inside, ...outcomes }: PackedRun): RecordedRun => ({
  ...outcomes,
  inside: recordedInside(inside),
  recording: {
    questions: [],
    strategy: 'native',
    turns: turns.map(({ written, reply, ...turn }) => ({
      ...turn,
      reply: { ...reply, logprobs: written?.map(logprobsEntry) },
    })),
  },
});
