import { withoutLiterals } from './literals';

const STATEMENT_START = String.raw`(?<=(?:^|[;:])[ \t]*)`;
const NAMES = String.raw`(\([^)]*\)|(?:\\\r?\n|[^;\r\n])+)`;
const IMPORT = new RegExp(
  String.raw`${STATEMENT_START}(?:from[ \t]+(\S+)[ \t]+)?import\b[ \t]*${NAMES}`,
  'gm',
);

/** The dotted name of all that the code imports: `google.genai` for `from google import genai`. */
export const importsIn = (source: string): string[] =>
  [...withoutLiterals(source).matchAll(IMPORT)].flatMap(([, module, list = '']) =>
    list
      .split(',')
      .flatMap((item) => /[\p{ID_Continue}.*]+/u.exec(item) ?? [])
      .map((name) => (module ? `${module}.${name}` : name)),
  );
