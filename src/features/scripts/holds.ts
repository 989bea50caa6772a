// What of a script waits for the user: a reply that asks for a held tool, and a held tool that starts unasked.
import { sentArguments } from '../../kernel/arguments';
import { failureText, type Failure } from '../../kernel/failure';
import { parseJson } from '../../kernel/json';
import { heldBy, isHeld, type HeldTools, type Hold } from '../../kernel/script/hold';
import type { LastPart, ToolQuestion } from '../../kernel/script/question';
import type { ScriptOptions } from '../../kernel/script/script';
import {
  isRoundedIn,
  tooPreciseFailure,
  tooPreciseIn,
  type TooPrecise,
} from '../../kernel/script/too-precise';
import { fileKind } from '../../kernel/source-file';
import type { Call } from '../../kernel/step';
import type { ToolSpec } from '../../kernel/tool';
import type { OpenCall } from './thread';
import { hasArgumentsOf } from './tool-runs';
import type { Transcript } from './transcript';

type Named = Pick<ToolSpec, 'name' | 'description'>;

export class Holds {
  readonly #options: ScriptOptions;
  readonly #transcript: Transcript;
  readonly #roundsNumbers: boolean;

  constructor(file: string, options: ScriptOptions, transcript: Transcript) {
    this.#options = options;
    this.#transcript = transcript;
    this.#roundsNumbers = fileKind(file) === 'typescript';
  }

  /** Those that the sandbox must ask about before it runs them. */
  tools(): HeldTools {
    const { settings } = this.#options.agent();
    const [asking, pausing] = [heldBy('askBefore', settings), heldBy('breakpoints', settings)];
    const rounded = this.#transcript.openCalls.filter(({ call }) => this.#roundedIn(call).length);
    return {
      names: [...asking.names, ...pausing.names, ...rounded.map(({ call }) => call.name)],
      descriptions: [...asking.descriptions, ...pausing.descriptions],
    };
  }

  /** Whether a reply could need the user. A model may call a tool that it was not offered. */
  get mayHold(): boolean {
    const { askBefore, breakpoints } = this.#options.agent().settings;
    return askBefore.length + breakpoints.length > 0;
  }

  isAnyHeld(calls: Pick<Call, 'name'>[], offered: ToolSpec[]): boolean {
    return calls.some(({ name }) => this.#kindAmong(offered, name));
  }

  /** Asks about each held call of a reply, and gives the rejected ones with the reason. */
  async review(calls: OpenCall[], offered: ToolSpec[], signal: AbortSignal): Promise<Map<OpenCall, Failure>> {
    const rejected = new Map<OpenCall, Failure>();
    await Promise.all(
      calls.map(async (open) => {
        const { name } = open.call;
        const kind = this.#kindAmong(offered, name);
        if (!kind) return;
        const refusal = await this.#options.approve(
          { name, input: sentArguments(open.call), ...kind },
          signal,
        );
        if (refusal) rejected.set(open, refusal);
        else open.isApproved = true;
      }),
    );
    return rejected;
  }

  async decide(question: ToolQuestion): Promise<LastPart> {
    const failure = await this.#refusalOf(question);
    if (!failure) return { kind: 'allowed', text: '' };
    const { name, callId, input, site } = question;
    if (!this.#options.signal.aborted)
      this.#transcript.toolUsed({ name, callId, input, site, outcome: { failure }, logs: [] });
    return { kind: 'refused', text: failureText(failure) };
  }

  takeApproval(isCall: (call: Call) => boolean): boolean {
    const open = this.#transcript.openCalls.find(({ call, isApproved }) => isApproved && isCall(call));
    if (open) open.isApproved = false;
    return open !== undefined;
  }

  #kindAmong(offered: ToolSpec[], name: string): Pick<Hold, 'isBreakpoint'> | undefined {
    return this.#kindOf(offered.find((spec) => spec.name === name) ?? { name });
  }

  /** An MCP server's tool is asked about when its call reaches the page. */
  #kindOf({
    name,
    description = '',
  }: Partial<Named> & { name: string }): Pick<Hold, 'isBreakpoint'> | undefined {
    const { settings, tools } = this.#options.agent();
    const isServers = (tool: (typeof tools)[number]): boolean =>
      !!tool.server && tool.spec.name === name && tool.spec.description === description;
    if (tools.some(isServers)) return undefined;
    if (isHeld(heldBy('askBefore', settings), name, description)) return { isBreakpoint: false };
    return isHeld(heldBy('breakpoints', settings), name, description) ? { isBreakpoint: true } : undefined;
  }

  /** The call's numbers that the script has rounded in reading the reply. */
  #roundedIn({ args }: Call): TooPrecise[] {
    return this.#roundsNumbers ? tooPreciseIn(args) : [];
  }

  async #refusalOf(question: ToolQuestion): Promise<Failure | undefined> {
    const { name, input, isLent } = question;
    const open = this.#transcript.callFor(question);
    const given = parseJson(input).value;
    const rounded = open && this.#roundedIn(open.call).find((number) => isRoundedIn(given, number));
    if (rounded) return tooPreciseFailure(rounded);
    if (isLent) return undefined;

    // An approval is for one run, with the arguments that the user saw.
    if (open?.isApproved && hasArgumentsOf(question, open.call)) {
      open.isApproved = false;
      return undefined;
    }
    const kind = this.#kindOf(question);
    return kind && this.#options.approve({ name, input, ...kind }, this.#options.signal);
  }
}
