import { existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { convert } from './convert.js';
import { download, Refusal, sha256Of } from './download.js';
import { noticeOf } from './notice.js';
import { megabytes, progressOf } from './progress.js';

/**
 * @typedef {import('./granite.js').PinnedModel} PinnedModel
 * @typedef {object} Order
 * @property {string[]} sites The folders of sites that are to carry the model, each in its `models`.
 * @property {string} workFolder Holds unfinished downloads between runs, and is deleted at the end.
 * @property {string} [hub]
 * @property {string} [from] A copy of the GGUF file, or a folder with the weights.
 * @property {Parameters<typeof progressOf>[1]} output
 */

const DEFAULT_HUB = 'https://huggingface.co';

/** @param {string} hub */
function hubBase(hub) {
  if (/^https?:\/\//i.test(hub) && URL.canParse(hub)) return hub.replace(/\/+$/, '');
  throw new Error(`the hub must be an address that starts with https:// or http://, not "${hub}".`);
}

/** @type {(model: PinnedModel, sha256: string) => boolean} */
const isModel = (model, sha256) => [model.published.file.sha256, model.convertedSha256].includes(sha256);

/** @type {(model: PinnedModel, folder: string, order: Order) => Promise<string>} */
async function fromWeights(model, folder, { workFolder, output }) {
  output.write('Converting the weights to Q8_0…\n');
  const path = join(workFolder, 'converted.gguf');
  await convert(model.name, folder, path);
  return path;
}

/** @type {(model: PinnedModel, from: string, order: Order) => Promise<string>} */
async function fromDisk(model, from, order) {
  if (!existsSync(from)) throw new Error(`there is no file or folder at "${from}".`);
  if (!statSync(from).isDirectory()) return from;
  for (const { name, sha256 } of model.weights.files) {
    const path = join(from, name);
    if (!existsSync(path))
      throw new Error(`${from} has no ${name}. Name the GGUF file, or a folder with the weights.`);
    if ((await sha256Of(path)) !== sha256)
      throw new Error(`${path} is not the file of ${model.weights.repo}.`);
  }
  return fromWeights(model, from, order);
}

/** @type {(model: PinnedModel, order: Order) => Promise<string>} */
async function fromHub(model, order) {
  const { published, weights, maker } = model;
  const { workFolder, output } = order;
  const hub = hubBase(order.hub || DEFAULT_HUB);
  /** @type {(repository: import('./granite.js').Repository, file: import('./granite.js').PinnedFile) => Promise<void>} */
  const get = ({ repo, revision }, file) =>
    download(
      `${hub}/${repo}/resolve/${revision}/${file.name}`,
      file,
      join(workFolder, file.name),
      progressOf(file, output),
    );

  output.write(`Downloading ${model.name} (${megabytes(published.file.bytes)}) from ${hub}…\n`);
  try {
    await get(published, published.file);
    return join(workFolder, published.file.name);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const size = megabytes(weights.files.reduce((sum, { bytes }) => sum + bytes, 0));
    output.write(
      `${error.message}\nMaking the file from ${maker}'s weights instead (${size}, ${weights.repo})…\n`,
    );
  }
  try {
    for (const file of weights.files) await get(weights, file);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Error(`${error.message} Name another hub with --hub, or a copy of the model with --from.`, {
      cause: error,
    });
  }
  return fromWeights(model, workFolder, order);
}

/** @type {(model: PinnedModel, order: Order) => Promise<{ path: string, sha256: string }>} */
async function obtain(model, order) {
  mkdirSync(order.workFolder, { recursive: true });
  const path = await (order.from === undefined ? fromHub(model, order) : fromDisk(model, order.from, order));
  const sha256 = await sha256Of(path);
  if (isModel(model, sha256)) return { path, sha256 };
  throw new Error(
    `${path} is not ${model.published.file.name}: its SHA-256 is ${sha256}. Any other GGUF file can be opened in the page.`,
  );
}

/**
 * The file gets its name only when it is whole, since a server may be running.
 * @type {(source: string, path: string) => Promise<void>}
 */
async function place(source, path) {
  const unfinished = `${path}.${process.pid}.part`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    await copyFile(source, unfinished);
    renameSync(unfinished, path);
  } finally {
    rmSync(unfinished, { force: true });
  }
}

/**
 * Puts the model and its licence into each site that lacks them.
 * @param {PinnedModel} model
 * @param {Order} order
 */
export async function getModel(model, order) {
  const paths = order.sites.map((site) => join(site, 'models', model.published.file.name));
  const copies = await Promise.all(
    paths.map(async (path) => ({ path, sha256: existsSync(path) ? await sha256Of(path) : '' })),
  );
  const source = copies.find(({ sha256 }) => isModel(model, sha256)) ?? (await obtain(model, order));
  for (const { path, sha256 } of copies) {
    const isThere = isModel(model, sha256);
    if (!isThere) await place(source.path, path);
    const notice = path.replace(/\.gguf$/, '.LICENSE.txt');
    if (!isThere || !existsSync(notice))
      writeFileSync(notice, noticeOf(model, isThere ? sha256 : source.sha256));
    const state = isThere ? 'is already at' : sha256 ? 'has replaced a different file at' : 'is now at';
    order.output.write(`${model.name} ${state} ${path}\n`);
  }
  rmSync(order.workFolder, { recursive: true, force: true });
}
