export interface Span {
  start: number;
  end: number;
}

const LIST_ITEM = String.raw`(?:[-*•]|\d+[.)、]|[\w ]{1,24}(?:\([^)\n]*\))?:)\s`;
/** Docstrings are wrapped by hand, and the segmenter would end a sentence at every line. */
const WRAPPED_LINE = new RegExp(
  String.raw`(?:(?<=[,，、]|[^\n]{60})\r?\n(?=[ \t]*\S)|(?<=\S *)\r?\n(?=[ \t]*[a-z]))(?![ \t]*${LIST_ITEM})`,
  'g',
);
const TITLES = 'Mr|Mrs|Ms|Dr|Prof|St|Mt|Ft|Gen|Gov|Sen|Rev';
const NOT_AN_END = new RegExp(
  String.raw`\b(?:[eE]\.g|[iI]\.e|vs|[cC]f|[aA]pprox|incl|excl|esp|${TITLES})\.|^[ \t]*\d+\.|[?!](?=[\w=])|\.(?=[A-Z]\w)`,
  'gm',
);
/** Words that begin a sentence, and no name. */
const OPENERS =
  'An?|The|This|These|That|It|Its|If|In|For|When|Use|Do|Does|Don|Not|Never|Always|Only|Call|Pass|Give|You|Otherwise|Returns?|[A-Z][a-z]+s(?= (?:an?|the|no|only)\\b)';
/** These may end a sentence, as in "in the U.S. Use it for", or not, as in "U.S. Weather Service". */
const ABBREVIATION = new RegExp(
  String.raw`\b(?:(?:[A-Za-z]\.)+[A-Za-z]|Ph\.D|(?<=[A-Z][a-z]+ )[A-Z]|Inc|Ltd|Co|Corp|Dept|Ave|Jr|Sr)\.(?! +(?:${OPENERS})\b)|\b(?:No|Fig|Vol|[mM]ax|[mM]in|ca|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)\.(?= \d)`,
  'g',
);
const withoutStop = (match: string): string => `${match.slice(0, -1)}_`;
/** The segmenter takes a full stop before a small letter for an abbreviation's. */
const SMALL_START = /(?<=[a-z]{2}\.\s+)(?<!\betc\.\s+)[a-z]/g;

/** Where each sentence lies, without the space around it. */
export function sentencesOf(text: string): Span[] {
  // Every replacement keeps the length, so places in the one text are places in the other.
  const plain = text
    .replace(NOT_AN_END, withoutStop)
    .replace(ABBREVIATION, withoutStop)
    .replace(WRAPPED_LINE, (match) => ' '.repeat(match.length))
    .replace(SMALL_START, (letter) => letter.toUpperCase());
  return [...new Intl.Segmenter('en', { granularity: 'sentence' }).segment(plain)]
    .map(({ index, segment }) => ({ index, sentence: text.slice(index, index + segment.length) }))
    .filter(({ sentence }) => /[\p{L}\p{N}]/u.test(sentence))
    .map(({ index, sentence }) => ({
      start: index + sentence.search(/\S/),
      end: index + sentence.trimEnd().length,
    }));
}

/** Of the spaces before and after the sentence, the one that parts more stays, so paragraphs keep their shape. */
export function without(text: string, { start, end }: Span): string {
  const [before, after] = [text.slice(0, start).trimEnd(), text.slice(end).trimStart()];
  if (!before || !after) return before + after;
  const [left, right] = [text.slice(before.length, start), text.slice(end, -after.length)];
  return before + (right.split('\n').length >= left.split('\n').length ? right : left) + after;
}
