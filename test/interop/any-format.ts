// Plays turns in whichever format a request is in, streamed if it asks for that.
import { readModelCall } from '../../src/kernel/script/model-routes';
import anthropic from '../../src/wire/anthropic/server';
import chat from '../../src/wire/chat/server';
import gemini from '../../src/wire/gemini/server';
import ollama from '../../src/wire/ollama/server';
import responses from '../../src/wire/responses/server';
import type { ReceivedRequest, Reply } from '../support/endpoint';
import { callsOf, type Turn } from './replies';

const SERVERS = { anthropic, chat, gemini, ollama, responses };
const USAGE = { input: 30, output: 9, cached: 10, reasoning: 4 };
const TOO_MANY = { status: 400, json: { error: { message: 'One request too many' } } };

/** A reply has random ids, so each is written once, and whoever asks for it gets the same bytes. */
export function playingInAnyFormat(turns: Turn[]) {
  const written = new Map<string, Reply>();

  return ({ url, text }: ReceivedRequest, number: number): Reply => {
    const turn = turns[number];
    if (turn === undefined) return TOO_MANY;
    const call = readModelCall(`http://127.0.0.1${url}`, text);
    const server = SERVERS[call.format];
    const { request } = server.decodeRequest(call);
    const key = `${number} ${call.format} ${request.stream}`;
    if (!written.has(key)) {
      const calls = callsOf(turn, number).map(({ id, name, text }) => ({ id, name, arguments: text }));
      const said = typeof turn === 'string' ? { content: turn } : { content: '', reasoning: 'I must look.' };
      const reply = { ...said, calls, usage: USAGE, model: 'the-servers-model' };
      const { contentType, pieces } = server.writeReply(reply, request);
      written.set(key, { raw: pieces, headers: { 'content-type': contentType } });
    }
    return written.get(key);
  };
}
