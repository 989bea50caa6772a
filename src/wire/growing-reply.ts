import { attachmentsOf, partsOf, type Part } from '../kernel/parts';
import type { ComposedReply } from './composed-response';

type Draft = Pick<ComposedReply, 'content' | 'reasoning'>;

/** Remembers how much of a reply a stream has sent, and gives what is new. */
export class GrowingReply {
  #reasoning = 0;
  #content = 0;

  more({ content, reasoning = '' }: Draft): Part[] {
    const parts = [...this.#newReasoning(reasoning), ...partsOf({ content: content.slice(this.#content) })];
    this.#content = Math.max(this.#content, content.length);
    return parts;
  }

  /** Once text has gone out, the other parts can only follow it. */
  rest(reply: ComposedReply): Part[] {
    return this.#content
      ? [...this.more(reply), ...attachmentsOf(reply)]
      : [...this.#newReasoning(reply.reasoning ?? ''), ...partsOf(reply)];
  }

  #newReasoning(reasoning: string): Part[] {
    const text = reasoning.slice(this.#reasoning);
    this.#reasoning += text.length;
    return text ? [{ type: 'reasoning', text }] : [];
  }
}
