// A lesson's prompts mostly begin alike, so each is stored as what it adds to an earlier one.

/** The first `kept` characters of the text at index `from`, and then `rest`. */
export type SharedStart = [from: number, kept: number, rest: string];

function commonLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

export const shareStarts = (texts: string[]): SharedStart[] =>
  texts.map((text, index) => {
    const lengths = texts.slice(0, index).map((earlier) => commonLength(text, earlier));
    const kept = Math.max(0, ...lengths);
    return [Math.max(0, lengths.indexOf(kept)), kept, text.slice(kept)];
  });

export function wholeTexts(shared: SharedStart[]): string[] {
  const texts: string[] = [];
  for (const [from, kept, rest] of shared) texts.push((texts[from] ?? '').slice(0, kept) + rest);
  return texts;
}
