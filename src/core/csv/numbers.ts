import type { DecimalMark } from './table';

export interface WrittenNumber {
  /** With a decimal point and nothing else, as SQL and every language read it. */
  plain: string;
  /** A currency's sign, `%`, or nothing. */
  unit: string;
}

/** Past this, a double changes digits. */
const MAX_DIGITS = 15;

const UNIT = /^(?:US|HK|NT|R|[AC])?\p{Sc} ?| ?(?:\p{Sc}|%|元)$/u;
const digitsWith = (decimal: string, group: string): RegExp =>
  new RegExp(
    `^(\\d*|[1-9]\\d{0,2}(?:([${group} '’])(?:\\d{2}\\2)*\\d{3})(?:\\2\\d{3})*)(?:[${decimal}](\\d+))?(?:[eE]([+-]?\\d+))?$`,
  );
const DIGITS = { '.': digitsWith('.', ','), ',': digitsWith(',', '.') };

const MISSING = /^(n\/?a|nan|null|none|[-–—]+|\/|#(n\/a|div\/0!|value!|ref!|num!|name\?|null!))$/i;

/** Among numbers or dates, `n/a` and Excel's errors stand for no value. */
export const isPresent = (cell: string): boolean => cell !== '' && !MISSING.test(cell);

/** Digits that name something. As a number, they would lose a zero, a plus or their last places. */
export const isIdentifier = (text: string): boolean =>
  /^0\d+$|^\+\d{7,}$/.test(text) || (text.length > MAX_DIGITS && /^\d+$/.test(text));

/** What Excel makes of a long identifier. */
export const looksRounded = (text: string): boolean => /^\d[.,]\d{1,5}E\+(1[1-9]|2\d)$/.test(text);

function takeSign(text: string): [isNegative: boolean, rest: string] {
  const [, ...negative] = /^\((.*)\)$|^[-−–](.*)$|^(.*)-$/.exec(text) ?? [];
  return negative.length ? [true, negative.join('')] : [false, text.replace(/^\+/, '')];
}

export function readNumber(written: string, decimal: DecimalMark): WrittenNumber | undefined {
  const text = written.normalize('NFKC');
  if (isIdentifier(text)) return undefined;
  // The sign may stand on either side of the currency's.
  const [isNegative, withUnit] = takeSign(text);
  const unit = UNIT.exec(withUnit)?.[0].trim() ?? '';
  const bare = withUnit.replace(UNIT, '');
  const [isNegativeInside, digits] = unit && !isNegative ? takeSign(bare) : [false, bare];

  const [, grouped = '', , fraction, exponent] = DIGITS[decimal].exec(digits) ?? [];
  const whole = grouped.replace(/\D/g, '');
  if (!(whole || fraction) || isIdentifier(whole)) return undefined;
  // Not 12E3, which is likelier a code.
  if (exponent && !fraction && /^\d/.test(exponent) && whole !== '1') return undefined;

  const sign = isNegative || isNegativeInside ? '-' : '';
  const plain = `${sign}${whole || 0}${fraction ? `.${fraction}` : ''}`;
  if (!exponent && unit !== '%') return { plain, unit };
  const value = Number(`${plain}e${Number(exponent ?? 0) - (unit === '%' ? 2 : 0)}`);
  if (!Number.isFinite(value)) return undefined;
  return { plain: Math.abs(value) < 10 ** MAX_DIGITS ? String(value) : value.toExponential(), unit };
}
