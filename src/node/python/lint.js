// Runs ruff and mypy on our Python, from a virtual environment that it sets up once.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PYTHON } from './command.js';

const LINTERS = ['ruff==0.17.8', 'mypy==2.5.0'];
/** mypy reads the types of these, in the versions that the site serves. */
const TYPED = /^(langchain-core|packaging|pydantic|pydantic-core|typing-extensions|annotated-types)==\S+/gm;

const packages = [
  ...LINTERS,
  ...(readFileSync('src/node/python/requirements.txt', 'utf8').match(TYPED) ?? []),
];
const folder = `node_modules/.cache/toolglass-lint-${createHash('sha256').update(String(packages)).digest('hex').slice(0, 8)}`;
const python = join(folder, process.platform === 'win32' ? 'Scripts' : 'bin', 'python');
const isReady = join(folder, 'ready');

/** @param {string} command @param {string[]} args */
function run(command, ...args) {
  const { status, error } = spawnSync(command, args, { stdio: 'inherit' });
  if (error) throw error;
  if (status !== 0) process.exit(1);
}

if (!existsSync(isReady)) {
  run(PYTHON, '-m', 'venv', folder);
  run(python, '-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', '--no-compile', ...packages);
  writeFileSync(isReady, '');
}
run(python, '-m', 'ruff', 'check');
run(python, '-m', 'ruff', 'format', '--check');
run(python, '-m', 'mypy');
