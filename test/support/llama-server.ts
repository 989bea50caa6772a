// A loopback server with llama.cpp's own routes, around a toy model whose replies have known chances.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { chatTemplate } from '../../src/wire/chat-template/render';
import { listen } from './listen';

export const TEMPLATE = `{% for t in tools or [] %}TOOL {{ t.function.name }}: {{ t.function.description }}
{% endfor %}{% for m in messages %}<{{ m.role }}>{{ m.content }}
{%- for c in m.tool_calls or [] %}[CALL]{"name": "{{ c.function.name }}", "arguments": {}}{% endfor %}<end>
{%- endfor %}<assistant>`;

export const callTo = (name: string) => `[CALL]{"name": "${name}", "arguments": {}}`;

/** A tool weighs 1, and 4 more for each long word of the last question in its description. Text weighs 1. */
export function byWords(prompt: string): Record<string, number> {
  const question = prompt.split('<user>').at(-1).split('<end>')[0];
  const words = question.toLowerCase().match(/[a-z]{4,}/g) ?? [];
  const tools = [...prompt.matchAll(/^TOOL (.+?): (.*)$/gm)].map(([, name, description]) => [
    callTo(name),
    1 + 4 * words.filter((word) => description.toLowerCase().includes(word)).length,
  ]);
  return Object.fromEntries([...tools, ['Hello.', 1]]);
}

const piecesOf = (text: string): string[] => text.match(/\[CALL\]|_?[a-z]+|",|[^]/gi) ?? [];

/** `replies` gives the weight of each whole reply to a prompt. `[CALL]` is a control token. */
export async function startLlamaServer({ replies = byWords, template = TEMPLATE } = {}) {
  const vocabulary: string[] = [];
  const idOf = (piece: string) =>
    vocabulary.includes(piece) ? vocabulary.indexOf(piece) : vocabulary.push(piece) - 1;

  function nextTokens([prompt, ...ids]: [string, ...number[]]) {
    const going = Object.entries(replies(prompt))
      .map(([reply, weight]) => ({ tokens: piecesOf(reply).map(idOf), weight }))
      .filter(({ tokens }) => ids.every((id, index) => tokens[index] === id));
    const weigh = (some: typeof going) => some.reduce((sum, { weight }) => sum + weight, 0);
    return [...new Set(going.map(({ tokens }) => tokens[ids.length]))].map((id) => ({
      id,
      bytes: vocabulary[id] === '[CALL]' ? [] : [...Buffer.from(vocabulary[id])],
      logprob: Math.log(weigh(going.filter(({ tokens }) => tokens[ids.length] === id)) / weigh(going)),
    }));
  }

  const routes = {
    '/apply-template': (body) => ({ prompt: chatTemplate(template)(body) }),
    '/tokenize': ({ content }) => ({
      tokens: piecesOf(content).map((piece) => ({ id: idOf(piece), piece })),
    }),
    '/completion': ({ prompt }) => ({
      completion_probabilities: [{ top_logprobs: nextTokens([prompt].flat() as [string]) }],
    }),
    '/v1/chat/completions': () => ({
      system_fingerprint: 'b7000-0123abc',
      choices: [{ index: 0, message: { role: 'assistant', content: 'Hello.' }, finish_reason: 'stop' }],
    }),
  };

  const llama = {
    requests: [],
    /** Awaited before each answer. What it returns is sent as an error instead. */
    before: (_url: string): unknown => undefined,
  };
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    response.setHeader('access-control-allow-origin', '*').setHeader('access-control-allow-headers', '*');
    if (method === 'OPTIONS') return void response.writeHead(204).end();
    const body = await json(request).catch(() => undefined);
    if (!body) return void response.destroy();
    llama.requests.push({ url, headers, body });
    const message = await llama.before(url);
    response.writeHead(message ? 400 : 200, { 'content-type': 'application/json' });
    response.end(JSON.stringify(message ? { error: { message } } : routes[url](body)));
  });
  const { origin, close } = await listen(server);
  return Object.assign(llama, { endpoint: { baseUrl: `${origin}/v1`, model: 'toy' }, close });
}
