export interface Token {
  text: string;
  kind?: 'key' | 'string' | 'literal';
}

const VALUE = /("(?:[^"\\\n]|\\.)*"(?:\s*:)?|-?\b\d[\d.eE+-]*|\b(?:true|false|null)\b)/;
const LONGEST_COLOURED = 30_000;

/** Splits JSON-like text for colouring. Past a length, that many elements would cost more than they help. */
export function jsonTokens(text: string): Token[] {
  if (text.length > LONGEST_COLOURED) return [{ text }];
  return text.split(VALUE).map((piece, index) => {
    if (index % 2 === 0) return { text: piece };
    return { text: piece, kind: piece.endsWith(':') ? 'key' : piece.startsWith('"') ? 'string' : 'literal' };
  });
}
