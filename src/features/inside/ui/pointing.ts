/** A description on a tool's card: a parameter's by its name, or the tool's own by an empty one. */
export interface Pointed {
  tool: string;
  describes: string;
}

export function pointedAt(target: EventTarget | null): Pointed | undefined {
  if (!(target instanceof Element)) return undefined;
  const tool = target.closest('[data-testid=tools] article')?.getAttribute('aria-label');
  if (!tool) return undefined;
  return { tool, describes: target.closest<HTMLElement>('[data-parameter]')?.dataset.parameter ?? '' };
}
