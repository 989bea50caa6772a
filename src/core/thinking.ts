const OPENED = /^\s*<(think|thinking|thought|reasoning)>([^]*?)(?:<\/\1>|$)/;
// Some chat templates put the opening tag in the prompt, so that the reply holds only the closing one.
const ONLY_CLOSED = /(?<!`)<\/think>/;

/** Parts reasoning that a model wrote in tags from what it wrote for the user. */
export function splitThinking(content: string): { thinking: string; text: string } {
  const opened = OPENED.exec(content);
  if (opened) return { thinking: opened[2]?.trim() ?? '', text: content.slice(opened[0].length).trim() };

  const closed = ONLY_CLOSED.exec(content);
  const before = content.slice(0, closed?.index);
  if (!closed || before.includes('<think>')) return { thinking: '', text: content };
  return { thinking: before.trim(), text: content.slice(closed.index + closed[0].length).trim() };
}
