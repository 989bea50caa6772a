const WORTH_SHOWING = 10e6;

/** @param {number} bytes */
export const megabytes = (bytes) => `${Math.round(bytes / 1e6)} MB`;

/**
 * Shows how far a download is: in one line on a terminal, and a line for each tenth in a log.
 * @param {import('./granite.js').PinnedFile} file
 * @param {{ write(text: string): unknown, isTTY?: boolean }} output
 * @returns {(received: number) => void}
 */
export function progressOf({ name, bytes }, output) {
  if (bytes < WORTH_SHOWING) return () => undefined;
  const step = output.isTTY ? 1 : 10;
  let shown = 0;
  return (received) => {
    const percent = Math.floor((100 * Math.min(received, bytes)) / bytes / step) * step;
    if (percent === shown) return;
    shown = percent;
    const line = `  ${name}: ${percent}% of ${megabytes(bytes)}`;
    output.write(output.isTTY && percent < 100 ? `${line}\r` : `${line}\n`);
  };
}
