import type { GraphLog } from '../../../kernel/script/graph';
import { Part } from '../../../playground/part';
import { paintScheduler } from '../../../playground/run/paint-scheduler';

/** The graphs of the script on show: the running one's, or else those that its last step keeps. */
export class ShownGraphs extends Part {
  #live = $state.raw<GraphLog>();
  #read: (() => GraphLog | undefined) | undefined;
  readonly #schedulePaint = paintScheduler(this.app.ports.window, () => {
    this.#live = this.#read?.();
    return { isBlur: false };
  });
  /** Unset until the user chooses. */
  isFolded = $state<boolean>();

  readonly #saved = $derived.by(() => {
    const end = this.app.conversations.path.findLast((step) => step.kind === 'halt' && step.program);
    return end?.kind === 'halt' ? end.program?.graphLog : undefined;
  });
  readonly log = $derived(this.#saved ?? this.#live);
  readonly isLive = $derived(!this.#saved);

  /** How many of the events had happened at the step on show. */
  readonly moment = $derived.by(() => {
    const { isRewound, position } = this.app.conversations;
    const { moments = [], events = [] } = this.log ?? {};
    return (isRewound ? moments[position - 1] : undefined) ?? events.length;
  });

  /** Says that the running script's log has changed, or with no argument, that the script has ended. */
  follow(read?: () => GraphLog | undefined): void {
    this.#read = read;
    this.#schedulePaint();
  }
}
