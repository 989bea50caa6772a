// Takes a script's request to whoever answers, past whatever it must wait for, and shows it meanwhile.
import { explainToModel, type Failure } from '../../kernel/failure';
import { newId } from '../../kernel/id';
import type { AnswerPart, EarlyPart } from '../../kernel/script/question';
import type { PendingRequest, ScriptOptions } from '../../kernel/script/script';
import type { Notice } from '../../kernel/step';
import { hostedToolsIn } from '../../wire/hosted-tools';
import { refusalParts, servedError } from '../../wire/translation';
import type { ServedError } from '../../wire/wire-format';
import { Exchange, type Answered, type Posted } from './exchange';

export const brokenBy = (failure: Failure): AnswerPart[] => [
  { kind: 'failure', text: explainToModel(failure) },
];

export const STOPPED = brokenBy({ code: 'stopped' });

/** The source has no reply to give, and another may have. */
const wantsModel = ({ code, subject }: Failure): boolean =>
  code === 'off-script' || code === 'no-endpoint' || (code === 'local-model' && subject === 'not-stored');

interface Sending {
  depth: number;
  signal: AbortSignal;
  /** Unset while the reply may have to wait for the user. */
  stream?: (part: EarlyPart) => void;
}

export class Sender {
  readonly #options: ScriptOptions;
  readonly #notify: (notice: Notice) => void;
  readonly #onChange: () => void;
  readonly #pending = new Map<string, PendingRequest>();
  readonly #underWay = new Set<Promise<unknown>>();

  constructor(options: ScriptOptions, notify: (notice: Notice) => void, onChange: () => void) {
    this.#options = options;
    this.#notify = notify;
    this.#onChange = onChange;
  }

  get pending(): PendingRequest[] {
    return [...this.#pending.values()];
  }

  /** Waits for the requests that have been sent. */
  async settled(): Promise<void> {
    await Promise.all(this.#underWay);
  }

  /** Gives the parts of a refusal if nothing is sent. */
  async send(posted: Posted, { depth, signal, stream }: Sending): Promise<Answered | AnswerPart[]> {
    const { agent, proceed, chooseModel } = this.#options;
    const exchangeNow = (): Exchange => new Exchange(posted, agent().model, this.#notify);
    const pending = { id: newId(), depth, sent: () => exchangeNow().request() };
    const show = (progress: Pick<PendingRequest, 'isSent' | 'draft' | 'retry'>): void => {
      this.#pending.set(pending.id, { ...pending, ...progress });
      this.#onChange();
    };
    try {
      show({ isSent: false });
      await proceed?.({ type: 'ask-model' }, signal);
      while (!signal.aborted) {
        const { model } = agent();
        const exchange = exchangeNow();
        const refusal = exchange.isAsWritten
          ? this.#refuseHostedTools(posted)
          : posted.untranslatable && servedError(posted.untranslatable);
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
        if (!failure || !wantsModel(failure) || !chooseModel) return answered;
        show({ isSent: false });
        if (agent().model === model) await chooseModel(failure, signal);
      }
      return STOPPED;
    } finally {
      this.#pending.delete(pending.id);
      this.#onChange();
    }
  }

  #refuseHostedTools({ body }: Posted): ServedError | undefined {
    const refused = hostedToolsIn(body).filter((name) => !this.#options.allowsHostedTool?.(name));
    for (const subject of refused) this.#notify({ notice: 'hosted-tool-refused', subject, detail: '' });
    const message = `Toolglass did not send this request: it lets the provider run ${refused.join(', ')}, which needs your permission.`;
    return refused.length ? { status: 403, message } : undefined;
  }
}
