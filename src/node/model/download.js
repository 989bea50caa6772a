import { createHash } from 'node:crypto';
import { createReadStream, existsSync, rmSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';

/** @typedef {import('./granite.js').PinnedFile} PinnedFile */

/** The hub has said that it will not give the file, so asking again is of no use. */
export class Refusal extends Error {}

const REFUSALS = [401, 403, 404, 410, 451];

/** @param {string} path */
export async function sha256Of(path) {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest('hex');
}

/**
 * `fetch` says only "fetch failed" or "terminated", and keeps the reason in the cause.
 * @param {unknown} error
 * @returns {string}
 */
function reasonOf(error) {
  const { cause, message, code } = /** @type {NodeJS.ErrnoException} */ (error);
  return cause ? reasonOf(cause) : message || String(code);
}

/**
 * @param {string} url
 * @param {number} start
 */
async function request(url, start) {
  const response = await fetch(url, { headers: start > 0 ? { Range: `bytes=${start}-` } : {} }).catch(
    (error) => {
      throw new Error(
        `${new URL(url).origin} cannot be reached (${reasonOf(error)}). Name a mirror with --hub, or a copy of the model with --from.`,
      );
    },
  );
  if (response.ok) return response;
  await response.body?.cancel();
  const answer = `${url} answered HTTP ${response.status}.`;
  throw REFUSALS.includes(response.status) ? new Refusal(answer) : new Error(`${answer} Try again later.`);
}

/** @param {string} path */
const sizeOf = (path) => (existsSync(path) ? statSync(path).size : 0);

/** @type {(url: string, file: PinnedFile, path: string, onProgress: (received: number) => void) => Promise<void>} */
async function downloadRest(url, file, path, onProgress) {
  const response = await request(url, sizeOf(path));
  /** @param {string} reason */
  const interruption = (reason) =>
    new Error(`the download of ${file.name} broke off (${reason}). Run the command again to resume it.`);
  // Checked before writing, so that a captive portal's page does not cost what is saved.
  if (response.headers.get('Content-Type')?.startsWith('text/html')) {
    await response.body?.cancel();
    throw new Error(
      `${url} gave a web page instead of the file. Check the hub's address, or sign in to the network.`,
    );
  }
  const reader = (response.body ?? new Blob([]).stream()).getReader();
  // A server that knows no ranges starts again from the beginning.
  const saved = await open(path, response.status === 206 ? 'a' : 'w');
  try {
    let received = sizeOf(path);
    while (received < file.bytes) {
      const { done, value } = await reader.read().catch((error) => {
        throw interruption(reasonOf(error));
      });
      if (done) throw interruption(`it ended after ${received} of ${file.bytes} bytes`);
      await saved.appendFile(value);
      onProgress((received += value.length));
    }
  } finally {
    await saved.close();
    // Cancelling a broken stream rejects with the failure that is already being reported.
    await reader.cancel().catch(() => undefined);
  }
}

/**
 * Completes the file at `path`, and checks its hash. What has arrived is kept after a break.
 * @param {string} url
 * @param {PinnedFile} file
 * @param {string} path
 * @param {(received: number) => void} onProgress
 */
export async function download(url, file, path, onProgress) {
  if (sizeOf(path) < file.bytes) await downloadRest(url, file, path, onProgress);
  const sha256 = await sha256Of(path);
  if (sha256 === file.sha256) return;
  rmSync(path);
  throw new Error(
    `${url} gave a file with the SHA-256 ${sha256}, not ${file.sha256}. It has been deleted. Try again, or name another hub with --hub.`,
  );
}
