#!/usr/bin/env node
// The `toolglass` command. It runs as it is from an installed package, so it is plain JavaScript.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { homedir, networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { getModel } from './model/get-model.js';
import { GRANITE } from './model/granite.js';
import { SOURCE_HELP, SOURCE_OPTIONS } from './model/options.js';
import { megabytes } from './model/progress.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const SITE = join(ROOT, 'dist');

const OPTIONS = /** @type {const} */ ({
  port: { type: 'string', default: '4173' },
  host: { type: 'string', default: '127.0.0.1' },
  model: { type: 'boolean' },
  ...SOURCE_OPTIONS,
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
});

const HELP = `Usage: toolglass [options]

Serves Toolglass, a page for learning, teaching and debugging LLM tool calling.

Options:
  --port <number>   The port (default ${OPTIONS.port.default}; 0 picks a free one)
  --host <address>  The address to listen on (default ${OPTIONS.host.default}; 0.0.0.0 serves your whole network)
  --model           First get ${GRANITE.name} (${megabytes(GRANITE.published.file.bytes)}, once), so that the page needs no internet for it
${SOURCE_HELP}
  -h, --help        Show this help
  -v, --version     Show the version`;

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`toolglass: ${message}`);
  process.exit(1);
}

function readOptions() {
  try {
    return parseArgs({ options: OPTIONS }).values;
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\nSee toolglass --help.`);
  }
}

/**
 * @param {NodeJS.ErrnoException} error
 * @param {string} host
 * @param {string} port
 */
function explain({ code, syscall, message }, host, port) {
  if (code === 'EADDRINUSE') return `port ${port} is already in use. Choose another with --port.`;
  if (code === 'EACCES') return `this user may not listen on port ${port}. Choose another with --port.`;
  if (code === 'EADDRNOTAVAIL' || syscall === 'getaddrinfo')
    return `--host "${host}" is not an address of this machine.`;
  return message;
}

/** @param {import('node:net').AddressInfo} bound */
function urlsOf({ address, port }) {
  const own = Object.values(networkInterfaces()).flatMap((entries = []) => entries);
  const hosts = ['0.0.0.0', '::'].includes(address)
    ? own.filter(({ family }) => family === 'IPv4').map((entry) => entry.address)
    : [address];
  return hosts.map((host) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`);
}

/** Where the class's config and workspace go. Installing again empties the site's own folder, but not this one. */
function makeClassFolder() {
  try {
    const folder = join(homedir(), '.toolglass');
    mkdirSync(folder, { recursive: true });
    return folder;
  } catch (error) {
    console.error(`toolglass: no folder can be made for a class's config: ${String(error)}`);
    return SITE;
  }
}

/**
 * @param {string} classFolder
 * @param {{ hub?: string, from?: string }} source
 */
async function addModel(classFolder, { hub = process.env.HF_ENDPOINT, from }) {
  const workFolder = join(classFolder, '.model-download');
  await getModel(GRANITE, { sites: [classFolder], workFolder, hub, from, output: process.stdout }).catch(
    (error) => fail(error.message),
  );
}

/** @param {ReturnType<typeof readOptions>} options */
async function serve({ host, port, model, hub, from }) {
  if (!model && (hub ?? from) !== undefined)
    fail('--hub and --from say where --model gets the model. Add --model.');
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    fail(`--port must be a number from 0 to 65535, not "${port}".`);
  // Node would take an empty address to mean every address.
  if (!host.trim()) fail('--host needs an address, such as 0.0.0.0.');
  if (!existsSync(join(SITE, 'index.html'))) fail(`there is no built site in ${SITE}. Run "npm run build".`);

  const classFolder = makeClassFolder();
  if (model) await addModel(classFolder, { hub, from });
  // `dev` looks at the disk for each request, so a config file can be added or edited while this runs.
  const siteFiles = sirv(SITE, { dev: true, etag: true });
  const classFiles = sirv(classFolder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // A download resumes with "from here on". sirv misreads or throws on other ranges, so they get the whole file.
    if (!/^bytes=\d+-$/.test(request.headers.range ?? '')) delete request.headers.range;
    classFiles(request, response, () => siteFiles(request, response));
  });
  server.on('error', (error) => fail(explain(error, host, port)));
  server.listen(Number(port), host, () => {
    const urls = urlsOf(/** @type {import('node:net').AddressInfo} */ (server.address()));
    console.log(`Toolglass is at ${urls.join('\n            and ')}
Serving ${classFolder}
A class's toolglass.config.json goes into that folder. Press Ctrl+C to stop.`);
  });
}

const options = readOptions();
if (options.help) console.log(HELP);
else if (options.version) console.log(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version);
else await serve(options);
