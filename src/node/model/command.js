// `npm run model`. It needs no installed package, so it works in a fresh clone.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { getModel } from './get-model.js';
import { GRANITE } from './granite.js';
import { SOURCE_HELP, SOURCE_OPTIONS } from './options.js';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

const HELP = `Usage: npm run model -- [options]

Puts ${GRANITE.name} into public/models, and into dist/models if the site is built, so that the site carries it.

Options:
${SOURCE_HELP}
  --site <folder>   Put it into this site's folder instead
  -h, --help        Show this help`;

/**
 * npm runs a script in the package's folder, wherever the user typed the path.
 * @param {string} path
 */
const asTyped = (path) => resolve(process.env.INIT_CWD ?? '', path);

try {
  const { hub, from, site, help } = parseArgs({
    options: { ...SOURCE_OPTIONS, site: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  }).values;
  const ownSites = ['public', 'dist'].map((name) => join(ROOT, name)).filter(existsSync);
  if (help) console.log(HELP);
  else {
    await getModel(GRANITE, {
      sites: site ? [asTyped(site)] : ownSites,
      workFolder: join(ROOT, '.cache', 'model-download'),
      hub: hub ?? process.env.HF_ENDPOINT,
      from: from && asTyped(from),
      output: process.stdout,
    });
  }
} catch (error) {
  console.error(`npm run model: ${/** @type {Error} */ (error).message}`);
  process.exitCode = 1;
}
