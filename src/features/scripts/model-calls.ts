// The page as a script's model server: it draws each request, gets the reply, and hands over what the user allows.
import { explainToModel, failureText, succeed, type Failure } from '../../kernel/failure';
import { newId } from '../../kernel/id';
import type { Message, Model, WireCall } from '../../kernel/model';
import type { ModelCall } from '../../kernel/script/model-routes';
import type { AnswerPart, EarlyPart, ModelQuestion } from '../../kernel/script/question';
import type { PendingRequest, ScriptOptions } from '../../kernel/script/script';
import type { AiStep, NewStep, Notice } from '../../kernel/step';
import { hostedToolsIn } from '../../wire/hosted-tools';
import { serverOf } from '../../wire/servers';
import { refusalParts, servedError } from '../../wire/translation';
import type { Served } from '../../wire/wire-format';
import { Exchange, type Answered, type Posted } from './exchange';
import type { Holds } from './holds';
import type { Recorder } from './recorder';
import { asMessage } from './replies';
import type { Said } from './same-message';
import { placed, type Asked, type Transcript } from './transcript';

/** The source has no reply to give, and another may have. */
const wantsModel = ({ code, subject }: Failure): boolean =>
  code === 'off-script' || code === 'no-endpoint' || (code === 'local-model' && subject === 'not-stored');

export const STOPPED: AnswerPart[] = [{ kind: 'failure', text: explainToModel({ code: 'stopped' }) }];

/** What the parts of one run share. */
export interface RunParts {
  options: ScriptOptions;
  transcript: Transcript;
  recorder: Recorder;
  holds: Holds;
  notify: (notice: Notice) => void;
  /** False once the turn limit is met, which ends the run. */
  takeTurn: () => Promise<boolean>;
  report: () => void;
}

interface Caller {
  signal: AbortSignal;
  send: (part: EarlyPart) => void;
}

interface Sent {
  answered: Answered;
  model: Model;
  isAsWritten: boolean;
}

export class ModelCalls {
  readonly #run: RunParts;
  /** For the APIs whose servers remember. */
  readonly #served: Served[] = [];
  readonly #pending = new Map<string, PendingRequest>();
  readonly #underWay = new Set<Promise<unknown>>();

  constructor(run: RunParts) {
    this.#run = run;
  }

  get pending(): PendingRequest[] {
    return [...this.#pending.values()];
  }

  /** Waits for the requests that have been sent. */
  async settled(): Promise<void> {
    await Promise.all(this.#underWay);
  }

  /** Gives the parts that have not been sent on the way. */
  async answer(
    { format, url, body }: ModelCall,
    { headers, site }: ModelQuestion,
    caller: Caller,
  ): Promise<AnswerPart[]> {
    const { transcript } = this.#run;
    const server = serverOf({ id: format });
    const recalled = server.recall?.(body, this.#served) ?? succeed(body);
    const decoded = server.decodeRequest({ url, body: recalled.ok ? recalled.value : body });
    const messages = transcript.replies.restore(decoded.request.messages);
    const isAmended = messages.length > decoded.request.messages.length;
    let posted: Posted = {
      ...decoded,
      request: { ...decoded.request, messages },
      format,
      server,
      body,
      headers,
      isAmended,
    };

    for (const before: Message[] = []; ;) {
      const asked = transcript.request(posted.request.messages, site);
      const outcome = await this.#turn(
        posted,
        asked,
        caller,
        recalled.ok ? undefined : recalled.failure,
        before,
      ).finally(() => (asked.thread.isBusy = false));
      if ('parts' in outcome) {
        const raw = [...outcome.sentEarly, ...outcome.parts].map((part) =>
          part.kind === 'text' ? part.text : '',
        );
        if (server.recall && recalled.ok) this.#served.push({ body: recalled.value, raw: raw.join('') });
        return outcome.parts;
      }
      // The script must not see a rejected call, so the page tells the model, which may no longer be forced to call.
      before.push(...outcome.rejected);
      const request = { ...posted.request, toolChoice: undefined, messages: [...messages, ...before] };
      posted = { ...posted, request, isAmended: true };
    }
  }

  async #turn(
    posted: Posted,
    asked: Asked,
    { signal, send }: Caller,
    unrecalled: Failure | undefined,
    before: Message[],
  ): Promise<{ parts: AnswerPart[]; sentEarly: EarlyPart[] } | { rejected: Message[] }> {
    const { options, transcript, recorder, holds, notify } = this.#run;
    const { tools, legacyFunctions } = posted.request;
    const sentEarly: EarlyPart[] = [];
    const stream = (part: EarlyPart): void => void (sentEarly.push(part), send(part));
    const sent = (await this.#run.takeTurn())
      ? await this.#send(posted, asked, unrecalled, signal, holds.mayHold(tools) ? undefined : stream)
      : STOPPED;
    if (Array.isArray(sent)) return { parts: sent, sentEarly };

    const { answered, model, isAsWritten } = sent;
    const read = recorder.read(answered, {
      source: model.source,
      strategy: legacyFunctions ? 'functions' : 'native',
      tools,
    });
    const step = {
      ...read,
      traffic: read.traffic && { ...read.traffic, ...(isAsWritten && { asWritten: true }) },
    };
    if (step.kind === 'halt') {
      recorder.hold(placed(step, asked));
      return { parts: answered.rest(), sentEarly };
    }

    const message = asGiven(step, answered.completion.reply.calls, isAsWritten);
    transcript.replied(step, message, asked);
    const open = [...asked.thread.open];
    const rejected = await holds.review(open, tools, signal);
    const allowed = open.filter((each) => !rejected.has(each)).map(({ call }) => call);
    if (allowed.length) await options.proceed?.({ type: 'call-tools', calls: allowed }, signal);
    if (signal.aborted) return { parts: STOPPED, sentEarly };

    const rejections = [...rejected].map(([each, failure]): Said<'tool'> => {
      const { id, name, argsText } = each.call;
      each.use = { name, callId: id, input: argsText, outcome: { failure }, logs: [], at: Date.now() };
      notify({ notice: 'rejection-told', subject: name, detail: '' });
      return { role: 'tool', callId: id, name, content: failureText(failure) };
    });
    if (rejections.length && !allowed.length) return { rejected: [asMessage(step), ...rejections] };

    const calls = message.calls.filter((_, index) => allowed.some((call) => call === step.calls[index]));
    transcript.replies.add({ step, given: { ...message, calls }, before, rejections });
    // A script can call a plain function unseen, so any of these may begin from here on.
    if (!asked.thread.depth) options.begin?.(allowed.filter(({ args }) => args).map(({ id }) => id));
    return { parts: answered.rest(isAsWritten && !rejections.length ? undefined : calls), sentEarly };
  }

  /** Gives the parts of a refusal if nothing is sent. */
  async #send(
    posted: Posted,
    { thread }: Asked,
    unrecalled: Failure | undefined,
    signal: AbortSignal,
    stream: Caller['send'] | undefined,
  ): Promise<Sent | AnswerPart[]> {
    const { options, notify } = this.#run;
    const exchangeNow = (): Exchange => new Exchange(posted, options.agent().model, notify);
    const pending = { id: newId(), depth: thread.depth, sent: () => exchangeNow().request() };
    const show = (progress: Pick<PendingRequest, 'isSent' | 'draft' | 'retry'>): void => {
      this.#pending.set(pending.id, { ...pending, ...progress });
      this.#run.report();
    };
    try {
      show({ isSent: false });
      await options.proceed?.({ type: 'ask-model' }, signal);
      while (!signal.aborted) {
        const { model } = options.agent();
        const exchange = exchangeNow();
        const { isAsWritten } = exchange;
        const refusal = isAsWritten ? this.#refuseHostedTools(posted) : unrecalled && servedError(unrecalled);
        if (refusal) return refusalParts(posted.server, refusal);

        show({ isSent: true });
        // A person, or the model in the page, answers one request at a time.
        const turn = ['manual', 'local'].includes(model.source) ? this.settled() : Promise.resolve();
        const sending = turn.then(() =>
          exchange.send({
            signal,
            stream,
            onDraft: (draft) => show({ isSent: true, draft }),
            onRetry: (retry) => show({ isSent: true, retry }),
          }),
        );
        this.#underWay.add(sending);
        const answered = await sending.finally(() => this.#underWay.delete(sending));
        const { failure } = answered.completion;
        if (!failure || !wantsModel(failure) || !options.chooseModel) return { answered, model, isAsWritten };
        show({ isSent: false });
        if (options.agent().model === model) await options.chooseModel(failure, signal);
      }
      return STOPPED;
    } finally {
      this.#pending.delete(pending.id);
      this.#run.report();
    }
  }

  #refuseHostedTools({ body }: Posted): { status: number; message: string } | undefined {
    const { options, notify } = this.#run;
    const refused = hostedToolsIn(body).filter((name) => !options.allowsHostedTool?.(name));
    for (const subject of refused) notify({ notice: 'hosted-tool-refused', subject, detail: '' });
    const message = `Toolglass did not send this request: it lets the provider run ${refused.join(', ')}, which needs your permission.`;
    return refused.length ? { status: 403, message } : undefined;
  }
}

/** A relayed reply reaches the script unrepaired. A translated one has the repairs that its step notes. */
function asGiven(step: NewStep<AiStep>, received: WireCall[], isAsWritten: boolean): Said<'assistant'> {
  const repaired = step.calls.map(({ id, name, args, argsText }) => ({
    id,
    name,
    arguments: args ? JSON.stringify(args) : argsText,
  }));
  return { ...asMessage(step), calls: isAsWritten ? received : repaired };
}
