import { fail, succeed, type Result } from '../../kernel/failure';
import { compact, type JsonObject } from '../../kernel/json';
import type { ModelRequest } from '../../kernel/model';
import { DEFAULTS } from '../openai/decode';
import { Unread } from '../unread';
import type { DecodedRequest, HttpRequest } from '../wire-format';

function refusal({ prompt }: JsonObject): string | undefined {
  const prompts = [prompt].flat();
  if (prompts.some((each) => typeof each !== 'string'))
    return 'Toolglass takes the prompt as text. It cannot read token ids, which belong to one model.';
  if (prompts.length !== 1)
    return `Toolglass answers one prompt in each request, and this one has ${prompts.length}. Send them one by one; in LangChain, set batch_size=1.`;
  return undefined;
}

export function withOnePrompt(body: JsonObject): Result<JsonObject> {
  const detail = refusal(body);
  return detail ? fail({ code: 'wrong-field', subject: 'prompt', detail }) : succeed(body);
}

export function decodeCompletions({ body }: HttpRequest): DecodedRequest {
  const { model, prompt, stop, temperature, max_tokens, top_p, seed, stream, stream_options, ...rest } = body;
  const unread = new Unread();
  unread.fields('', rest, { ...DEFAULTS, best_of: 1, echo: false });
  const [content] = refusal(body) ? [unread.add('prompt', prompt)] : [prompt].flat();
  const stops =
    typeof stop === 'string' ? [stop] : unread.list('stop', stop, (text, at) => unread.text(at, text));
  const { include_usage, ...streamOptions } = unread.object('stream_options', stream_options);
  unread.fields('stream_options', streamOptions);
  const request: ModelRequest = compact({
    messages: typeof content === 'string' ? [{ role: 'user', content }] : [],
    tools: [],
    stop: stops.length ? stops : undefined,
    temperature: unread.number('temperature', temperature),
    maxTokens: unread.number('max_tokens', max_tokens),
    topP: unread.number('top_p', top_p),
    seed: unread.number('seed', seed),
    stream: unread.flag('stream', stream) ?? false,
    usageUnasked: (stream === true && !include_usage) || undefined,
  });
  return { model: unread.text('model', model) ?? '', request, unread: unread.found };
}
