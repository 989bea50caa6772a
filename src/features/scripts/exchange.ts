// One request to the model: as the script wrote it where the connection speaks its format, and translated otherwise.
import { completeToStop, timed, type Timed } from '../../kernel/ask-model';
import type { Failure } from '../../kernel/failure';
import type { CompleteOptions, Model, ModelRequest, Reply, WireCall, WireRequest } from '../../kernel/model';
import type { ModelSource } from '../../kernel/model-source';
import type { AnswerPart, EarlyPart } from '../../kernel/script/question';
import type { Note, Notice } from '../../kernel/step';
import { findFormat, formatOf } from '../../wire/formats';
import { withPairedCalls } from '../../wire/pair-calls';
import { asksForSeveral, relay, relayedRequest, type Relayed } from '../../wire/relay';
import { Translation } from '../../wire/translation';
import type { DecodedRequest, FormatServer } from '../../wire/wire-format';

export interface Posted extends Relayed, Pick<DecodedRequest, 'model' | 'unread'> {
  format: string;
  server: FormatServer;
  /** The page has changed the request, so the body cannot go as it is. */
  isAmended: boolean;
  /** Why only a server of its own format could answer it. */
  untranslatable?: Failure;
}

interface SendOptions extends Pick<CompleteOptions, 'signal' | 'onRetry'> {
  onDraft: (draft: Reply) => void;
  /** Unset while the reply may have to wait for the user. */
  stream?: (part: EarlyPart) => void;
}

export interface Answered extends Timed {
  source: ModelSource;
  isAsWritten: boolean;
  /** The script may have had part of it. */
  hasStreamed: boolean;
  /** What is left to send the script, given the calls that it may see. Without them, it gets the reply as it came. */
  rest: (calls?: WireCall[]) => AnswerPart[];
}

const notice = (kind: Notice['notice'], subject = '', detail = ''): Notice => ({
  notice: kind,
  subject,
  detail,
});

export class Exchange {
  readonly #posted: Posted;
  readonly #model: Model;
  readonly #notify: (notice: Notice) => void;

  constructor(posted: Posted, model: Model, notify: (notice: Notice) => void) {
    this.#posted = posted;
    this.#model = model;
    this.#notify = notify;
  }

  get isAsWritten(): boolean {
    const { line } = this.#model;
    return !!line && !this.#posted.isAmended && formatOf(line.endpoint).id === this.#posted.format;
  }

  request(): WireRequest {
    const { line } = this.#model;
    return line && this.isAsWritten
      ? relayedRequest(this.#posted, line)
      : this.#model.encode(this.#translated());
  }

  /** An API with no legacy functions is offered them as tools, one call at a time. */
  #translated(): ModelRequest {
    const { line } = this.#model;
    const { legacyFunctions, ...request } = this.#posted.request;
    return legacyFunctions && line && formatOf(line.endpoint).refuse?.(this.#posted.request)
      ? { ...request, messages: withPairedCalls(request.messages), parallelToolCalls: false }
      : this.#posted.request;
  }

  async send({ signal, onDraft, onRetry, stream }: SendOptions): Promise<Answered> {
    const { line } = this.#model;
    const { server, request, model: askedFor } = this.#posted;
    const translation = new Translation(server, request, line?.endpoint.model || askedFor, line?.credentials);
    const unsent: AnswerPart[] = [];
    let isReshaped = false;
    const send = stream ?? ((part: EarlyPart): void => void unsent.push(part));

    const answered = await timed(async () => {
      if (line && this.isAsWritten) {
        const { completion, rest } = await relay(this.#posted, line, { signal, onDraft, send });
        isReshaped = !rest;
        for (const part of rest ?? []) unsent.push(part);
        return completion;
      }
      const forward = (draft: Reply): void => {
        onDraft(draft);
        if (stream) translation.more(draft).forEach(stream);
      };
      return completeToStop(this.#model, this.#translated(), { signal, onRetry, onDraft: forward });
    });
    const { reply, failure, sent } = answered.completion;
    if (sent) this.#explain(sent, reply.notes);
    if (isReshaped) this.#notify(notice('reply-reshaped'));

    const rest: Answered['rest'] = (calls) => {
      if (this.isAsWritten && !isReshaped && !calls) return unsent;
      if (failure) return translation.fail(failure);
      const { parts, leftOut } = translation.end({ ...reply, calls: calls ?? reply.calls });
      for (const name of leftOut) this.#notify(notice('not-carried', name));
      return parts;
    };
    return {
      ...answered,
      source: this.#model.source,
      isAsWritten: this.isAsWritten,
      hasStreamed: !!stream,
      rest,
    };
  }

  /** Says in the console how the request that went differs from the script's. */
  #explain(sent: WireRequest, notes: Note[]): void {
    const { format, request, unread } = this.#posted;
    this.#notify(notice('model-replaced'));
    if (this.isAsWritten) {
      const extra = Object.keys(this.#model.line?.endpoint.extraBody ?? {});
      if (extra.length) this.#notify(notice('extra-body-unused', extra.join(', ')));
      if (asksForSeveral(this.#posted.body)) this.#notify(notice('first-reply-drawn'));
      return;
    }
    const target = findFormat(sent.format);
    if (this.#model.line && format !== sent.format)
      this.#notify(notice('translated', findFormat(format)?.name ?? format, target?.name));
    if (notes.some(({ code }) => code === 'sent-system-first')) this.#notify(notice('system-moved'));
    const unfit = notes.flatMap(({ code, subject }) => (code === 'sent-without' && subject) || []);
    const lost = [...unread.keys(), ...(target?.leavesOut?.(request) ?? []), ...unfit];
    for (const field of new Set(lost.map((path) => path.replace(/(?<!^tools)\[\d+\]/g, '[]'))))
      this.#notify(notice('not-carried', field));
  }
}
