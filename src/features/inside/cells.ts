// A token may hold part of a character, and only whole characters can be drawn.

/** The fewest tokens in a row that make whole characters, and where those stand in the text. */
export interface Cell<Token> {
  start: number;
  end: number;
  tokens: Token[];
}

interface HasBytes {
  bytes: number[];
}

/** Whether the bytes stop in the middle of a UTF-8 character. */
function endsEarly(bytes: number[]): boolean {
  const first = bytes.findLastIndex((byte) => (byte & 0xc0) !== 0x80);
  const lead = bytes[first] ?? 0;
  return bytes.length - first < (lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : lead >= 0xc0 ? 2 : 0);
}

const isAscii = (byte: number): boolean => byte < 0x80;
const continues = (token?: HasBytes): boolean => ((token?.bytes[0] ?? 0) & 0xc0) === 0x80;

/** The text that tokens spell. Bytes that make no character become U+FFFD. */
export function spell<Token extends HasBytes>(tokens: Token[]): { text: string; cells: Cell<Token>[] } {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const cells: Cell<Token>[] = [];
  let text = '';
  let first = 0;
  let bytes: number[] = [];
  tokens.forEach((token, index) => {
    bytes = bytes.concat(token.bytes);
    if (endsEarly(bytes) && continues(tokens[index + 1])) return;
    const start = text.length;
    // Most tokens are ASCII, for which the decoder is several times slower.
    text +=
      bytes.length < 64 && bytes.every(isAscii)
        ? String.fromCharCode(...bytes)
        : decoder.decode(Uint8Array.from(bytes));
    cells.push({ start, end: text.length, tokens: tokens.slice(first, index + 1) });
    first = index + 1;
    bytes = [];
  });
  return { text, cells };
}

/** Nothing if the tokens spell another text, but for the space that some tokenizers put before a word. */
export function cellsIn<Token extends HasBytes>(text: string, tokens: Token[]): Cell<Token>[] | undefined {
  const spelled = spell(tokens);
  const cells: Cell<Token>[] = [];
  let start = 0;
  for (const cell of spelled.cells) {
    const piece = spelled.text.slice(cell.start, cell.end);
    const fitting = [piece, piece.replace(/^ /, '')].find((form) => text.startsWith(form, start));
    if (fitting === undefined) return undefined;
    cells.push({ start, end: start + fitting.length, tokens: cell.tokens });
    start += fitting.length;
  }
  return start === text.length ? cells : undefined;
}

/** A token by itself: its text, or its bytes where they make no whole character. */
export function tokenText({ bytes }: HasBytes): string {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(Uint8Array.from(bytes));
  } catch {
    return bytes.map((byte) => `\\x${byte.toString(16).toUpperCase().padStart(2, '0')}`).join('');
  }
}
