// `says` and `asks` always stream, and a script's SDK gets a reply as the server sent it.
import type { ReceivedRequest, Reply } from './endpoint';

/** Joins the chunks of each reply whose request did not ask for a stream. */
export const wholeUnlessStreamed =
  (replyTo: (request: ReceivedRequest) => Reply) =>
  (request: ReceivedRequest): Reply => {
    const reply = replyTo(request);
    if (request.body.stream) return reply;
    const choices = reply.sse.flatMap((event) => event.choices ?? []);
    const deltas = choices.map(({ delta }) => delta);
    const content = deltas.map((delta) => delta.content ?? '').join('');
    const message = Object.assign({ role: 'assistant' }, ...deltas, { content });
    const choice = { index: 0, message, finish_reason: choices.at(-1).finish_reason };
    return {
      json: { id: 'reply', object: 'chat.completion', created: 1, model: 'test-model', choices: [choice] },
    };
  };
