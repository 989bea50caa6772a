// What scripts take from Node's `util`, mostly to print a reply. The console has no colours and wraps by itself.
import { inspect as inspectValue } from 'loupe';
import { showValue } from '../../shared/show-value';

const inspect = (value: unknown): string =>
  typeof value === 'string' ? inspectValue(value) : showValue(value);

const SPECIFIERS: Record<string, (value: unknown) => string> = {
  s: showValue,
  d: (value) => String(Number(value)),
  i: (value) => String(parseInt(String(value))),
  f: (value) => String(parseFloat(String(value))),
  j: (value) => JSON.stringify(value),
  o: inspect,
  O: inspect,
  c: () => '',
};

export function format(values: unknown[], show: (value: unknown) => string = showValue): string {
  const [first, ...rest] = values;
  if (typeof first !== 'string' || !rest.length) return values.map((value) => show(value)).join(' ');
  const filled = first.replace(/%([%sdifjoOc])/g, (written, letter: string) => {
    if (letter === '%') return '%';
    return rest.length ? String(SPECIFIERS[letter]?.(rest.shift())) : written;
  });
  return [filled, ...rest.map((value) => show(value))].join(' ');
}

export const util = {
  inspect,
  format: (...values: unknown[]): string => format(values),
  formatWithOptions: (_: object, ...values: unknown[]): string => format(values),
};
