// Replies of /api/chat and /api/generate, which differ only in where they put what was said.
import { readArguments } from '../../kernel/arguments';
import { wasCutByLimit } from '../../kernel/calls';
import type { JsonObject } from '../../kernel/json';
import type { ModelRequest } from '../../kernel/model';
import { attachmentsOf, type Part } from '../../kernel/parts';
import { inPieces, type ComposedReply } from '../composed-response';
import { GrowingReply } from '../growing-reply';
import { servedReply } from '../served-reply';
import type { FormatServer, ReplyStream, ServedError } from '../wire-format';

interface Said {
  content: string;
  thinking?: string;
  tool_calls?: JsonObject[];
}

export const writeError = ({ message }: Pick<ServedError, 'message'>): string =>
  JSON.stringify({ error: message });

const leftOutOf = (reply: ComposedReply): Part[] =>
  attachmentsOf(reply).filter(({ type }) => type !== 'reasoning');

/** Ollama reads a call's arguments itself, and fails in these words where they are no object. */
function callError({ calls }: ComposedReply): string | undefined {
  const broken = calls.find((call) => !readArguments(call.arguments).args);
  return (
    broken &&
    writeError({
      message: `error parsing tool call: raw='${broken.arguments}', err=the arguments of ${broken.name} are not a JSON object`,
    })
  );
}

function callEntries(reply: ComposedReply): JsonObject[] | undefined {
  const entries = servedReply(reply).calls.map(({ id, name, arguments: text }, index) => ({
    id,
    function: { index, name, arguments: readArguments(text).args },
  }));
  return entries.length ? entries : undefined;
}

function ending(reply: ComposedReply): JsonObject {
  const { finishReason, usage } = servedReply(reply);
  return {
    done: true,
    done_reason: wasCutByLimit(finishReason) ? 'length' : 'stop',
    prompt_eval_count: usage.input,
    eval_count: usage.output,
  };
}

export function ollamaWriter(
  place: (said: Said) => JsonObject,
): Pick<FormatServer, 'writeReply' | 'openStream' | 'writeError'> {
  const document = (model: string, said: Said, state: JsonObject): string =>
    JSON.stringify({ model, created_at: new Date().toISOString(), ...place(said), ...state });

  function openStream(_: ModelRequest, model: string): ReplyStream {
    const growing = new GrowingReply();
    const line = (said: Said, state: JsonObject = { done: false }): string =>
      `${document(model, said, state)}\n`;
    const lines = (parts: Part[], split: (text: string) => string[]): string[] =>
      parts.flatMap((part) => {
        if (part.type === 'text') return split(part.text).map((content) => line({ content }));
        if (part.type !== 'reasoning') return [];
        return split(part.text).map((thinking) => line({ content: '', thinking }));
      });
    return {
      contentType: 'application/x-ndjson',
      more: (draft) => lines(growing.more(draft), (text) => [text]),
      end(reply) {
        const error = callError(reply);
        const tool_calls = callEntries(reply);
        const last = error
          ? [`${error}\n`]
          : [
              ...(tool_calls ? [line({ content: '', tool_calls })] : []),
              line({ content: '' }, ending(reply)),
            ];
        return { pieces: [...lines(growing.rest(reply), inPieces), ...last], leftOut: leftOutOf(reply) };
      },
      fail: (error) => [`${writeError(error)}\n`],
    };
  }

  return {
    openStream,
    writeError,
    writeReply(reply, request) {
      const { model = '', content, reasoning } = reply;
      if (request.stream) {
        const { contentType, end } = openStream(request, model);
        return { contentType, ...end(reply) };
      }
      const written = { contentType: 'application/json', leftOut: leftOutOf(reply) };
      const error = callError(reply);
      if (error) return { ...written, status: 500, pieces: [error] };
      const thinking = reasoning || undefined;
      return {
        ...written,
        pieces: [document(model, { content, thinking, tool_calls: callEntries(reply) }, ending(reply))],
      };
    },
  };
}
