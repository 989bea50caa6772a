// Stands in for LangChain's tokenizer, which is a download. This is the count that it falls back on when that fails.
import type { Channel } from '../../shared/channel';
import { activity } from '../activity';

const CHARACTERS_IN_A_TOKEN = 4;
const warned = new WeakSet<Channel>();

function encode(text: string): { length: number } {
  const { channel } = activity;
  if (channel && !warned.has(channel)) {
    warned.add(channel);
    console.warn('There is no tokenizer here, so LangChain counts four characters as one token.');
  }
  return { length: Math.ceil(text.length / CHARACTERS_IN_A_TOKEN) };
}

export const encodingForModel = async (): Promise<object> => ({ encode });
