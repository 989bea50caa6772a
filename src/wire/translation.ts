// A reply from any source, written for a script in the format that the script asked in.
import { explainToModel, type Failure } from '../kernel/failure';
import { openEnd } from '../kernel/masking/mask';
import type { ModelRequest, Reply } from '../kernel/model';
import { partName } from '../kernel/parts';
import type { AnswerPart, EarlyPart } from '../kernel/script/question';
import type { ComposedReply } from './composed-response';
import type { FormatServer, ReplyStream, ServedError } from './wire-format';

const END: AnswerPart = { kind: 'end', text: '' };

const asText = (text: string): EarlyPart => ({ kind: 'text', text });
const headOf = (type: string, status = 200): EarlyPart => ({
  kind: 'head',
  status,
  headers: [['content-type', type]],
});

/** The page has done what retrying could do, so the SDK is told not to begin again. */
export const refusalParts = (server: FormatServer, error: ServedError): AnswerPart[] => [
  {
    kind: 'head',
    status: error.status,
    headers: [
      ['content-type', 'application/json'],
      ['x-should-retry', 'false'],
    ],
  },
  asText(server.writeError(error)),
  END,
];

export const servedError = (failure: Failure): ServedError => ({
  status: (failure.code === 'http' && failure.amount) || (failure.code === 'server-error' ? 502 : 400),
  message: explainToModel(failure),
});

/** Each method gives the parts to send next. */
export class Translation {
  readonly #server: FormatServer;
  readonly #request: ModelRequest;
  readonly #model: string;
  readonly #credentials: string[];
  #stream: ReplyStream | undefined;

  constructor(server: FormatServer, request: ModelRequest, model: string, credentials: string[] = []) {
    this.#server = server;
    this.#request = request;
    this.#model = model;
    this.#credentials = credentials;
  }

  more(draft: Reply): EarlyPart[] {
    if (!this.#request.stream) return [];
    // What may be the start of the key waits until it is known to be something else.
    const settled = (text: string): string => text.slice(0, text.length - openEnd(text, this.#credentials));
    const said = { content: settled(draft.content), reasoning: settled(draft.reasoning) };
    if (!said.content && !said.reasoning) return [];
    const { head, stream } = this.#open();
    return [...head, ...stream.more(said).map(asText)];
  }

  end(reply: ComposedReply): { parts: AnswerPart[]; leftOut: string[] } {
    const named = { ...reply, model: reply.model ?? this.#model };
    if (!this.#request.stream) {
      const { status, contentType, pieces, leftOut } = this.#server.writeReply(named, this.#request);
      return {
        parts: [headOf(contentType, status), ...pieces.map(asText), END],
        leftOut: leftOut.map(partName),
      };
    }
    const { head, stream } = this.#open();
    const { pieces, leftOut } = stream.end(named);
    return { parts: [...head, ...pieces.map(asText), END], leftOut: leftOut.map(partName) };
  }

  fail(failure: Failure): AnswerPart[] {
    if (['network', 'stalled', 'stream-cut', 'stopped'].includes(failure.code))
      return [{ kind: 'failure', text: explainToModel(failure) }];
    const error = servedError(failure);
    return this.#stream ? [...this.#stream.fail(error).map(asText), END] : refusalParts(this.#server, error);
  }

  #open(): { head: EarlyPart[]; stream: ReplyStream } {
    if (this.#stream) return { head: [], stream: this.#stream };
    const stream = (this.#stream = this.#server.openStream(this.#request, this.#model));
    return { head: [headOf(stream.contentType)], stream };
  }
}
