const QUOTED = ['"', "'"].flatMap((quote) => [
  String.raw`${quote}{3}[^\\]*?(?:\\[^][^\\]*?)*?${quote}{3}`,
  String.raw`${quote}[^${quote}\\\n]*(?:\\\r?[^][^${quote}\\\n]*)*${quote}`,
]);

/** A comment or a string, either of which may hold what looks like code. */
const LITERAL = ['#.*', ...QUOTED].join('|');

/** What must stay at the top of a file: its first comments, its docstring and imports from `__future__`. */
export const FILE_HEAD = new RegExp(
  String.raw`^(?:[ \t]*(?:[ru]?(?:${QUOTED.join('|')})|from +__future__ +import *(?:\([^)]*\)|[\w, ]+))?[ \t]*(?:#.*)?\r?\n)*`,
);

export const withoutLiterals = (source: string): string => source.replace(new RegExp(LITERAL, 'g'), '""');

export const withoutComments = (source: string): string =>
  source.replace(new RegExp(LITERAL, 'g'), (literal) => (literal.startsWith('#') ? '' : literal));

/** Replaces matches that begin outside strings and comments. `replace` is given the match and its groups. */
export const replaceInCode = (
  source: string,
  pattern: RegExp,
  replace: (whole: string, ...groups: string[]) => string,
): string =>
  source.replace(
    new RegExp(`(${LITERAL})|${pattern.source}`, pattern.flags),
    (whole, literal: string | undefined, ...groups: string[]) => literal ?? replace(whole, ...groups),
  );
