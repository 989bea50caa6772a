// A user's own machine: it unzips an export, installs what the export lists, and runs what its README says.
import { execFile } from 'node:child_process';
import { cp, mkdir, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';

const GUARDS = join(import.meta.dirname, 'loopback-only');
const TERMINAL = join(import.meta.dirname, 'terminal.py');
const CHECKOUT = join(import.meta.dirname, '../..');
const exec = promisify(execFile);

export interface Circumstances {
  /** The program runs in a terminal, and gets one of these at each question. */
  answers?: string[];
  /** Symbolic links to make in the project, with their targets. */
  links?: Record<string, string>;
  /** Files to put there besides the export's. */
  more?: Record<string, string>;
  /** Of several scripts, the one to run. */
  script?: string;
  /** Variables to set besides the README's. */
  variables?: Record<string, string>;
  /** Also what the export's packages depend on is installed in the site's versions. */
  isLocked?: boolean;
}

/** Without their hashes, which name the wheels for the browser. */
async function sitePins() {
  const read = (name: string) => readFile(join(CHECKOUT, 'src/node/python', name), 'utf8');
  const lists = await Promise.all(['requirements.txt', 'on-demand.txt'].map(read));
  return lists.join('\n').replace(/ --hash.*/g, '');
}

export class Machine {
  // Outside the checkout, where a package that an export forgot to list would be found.
  readonly #root = mkdtemp(join(tmpdir(), 'toolglass-interop-'));
  /** Exports with the very same dependency list share a folder. */
  readonly #installed = new Map<string, string>();

  async #install(name: string, list: string, isLocked: boolean) {
    const key = `${isLocked} ${list}`;
    if (this.#installed.has(key)) return this.#installed.get(key);
    const { INTEROP_NODE, INTEROP_PYTHON, INTEROP_UV, PATH } = process.env;
    const cwd = await mkdtemp(join(await this.#root, 'packages-'));
    await writeFile(join(cwd, name), list);
    if (name === 'package.json') {
      if (isLocked) await cp(join(CHECKOUT, 'package-lock.json'), join(cwd, 'package-lock.json'));
      const env = { ...process.env, PATH: dirname(INTEROP_NODE) + delimiter + PATH };
      await exec('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline'], { cwd, env });
    } else {
      await exec(INTEROP_UV, ['venv', '--python', INTEROP_PYTHON], { cwd });
      await writeFile(join(cwd, 'pins.txt'), isLocked ? await sitePins() : '');
      await exec(INTEROP_UV, ['pip', 'install', '--python', '.venv', '-r', name, '-c', 'pins.txt'], { cwd });
    }
    this.#installed.set(key, cwd);
    return cwd;
  }

  /** Of `values`, the program gets only the variables that its README tells the user to set. */
  async run(
    files: Record<string, string>,
    values: Record<string, string>,
    { answers, links = {}, more, script, variables, isLocked = false }: Circumstances = {},
  ) {
    const listName = 'package.json' in files ? 'package.json' : 'requirements.txt';
    const packages = await this.#install(listName, files[listName], isLocked);
    const cwd = await mkdtemp(join(packages, 'project-'));
    for (const [name, source] of Object.entries({ ...files, ...more })) {
      const isDirectory = name.endsWith('/');
      await mkdir(join(cwd, isDirectory ? name : dirname(name)), { recursive: true });
      if (!isDirectory) await writeFile(join(cwd, name), source);
    }
    for (const [name, target] of Object.entries(links)) await symlink(target, join(cwd, name));

    // A copy, since Python leaves bytecode beside what it imports.
    const guards = join(packages, 'loopback-only');
    await cp(GUARDS, guards, { recursive: true });

    const commands = /```bash\n([^]*?)\n```/.exec(files['README.md'])[1].split('\n');
    const toSet = commands.flatMap((line) => /^export (\w+)=/.exec(line)?.[1] ?? []);
    const bins = [
      join(packages, '.venv/bin'),
      join(packages, 'node_modules/.bin'),
      dirname(process.env.INTEROP_NODE),
    ];
    const env = {
      ...Object.fromEntries(toSet.map((name) => [name, values[name]])),
      PATH: [...bins, process.env.PATH].join(delimiter),
      HOME: packages,
      LANGSMITH_TRACING: 'false',
      OPENAI_API_KEY: 'a-key-for-another-host',
      NODE_OPTIONS: `--import "${join(guards, 'sockets.js')}"`,
      npm_config_offline: 'true',
      npm_config_update_notifier: 'false',
      PYTHONPATH: guards,
      ...variables,
    };
    const terminal = answers ? [process.env.INTEROP_PYTHON, TERMINAL, answers.join()] : [];
    const line = script ? commands.find((each) => each.endsWith(script)) : commands.at(-1);
    if (!line) throw new Error(`The README does not say how to run ${script}.`);
    const [command, ...args] = [...terminal, ...line.split(' ')];
    const entered = commands.flatMap((line) => /^cd (.+)/.exec(line)?.[1] ?? []);
    const options = { cwd: join(cwd, ...entered), env };
    const { code = 0, stdout, stderr } = await exec(command, args, options).catch((error) => error);
    return { code, output: stdout + stderr, stdout, cwd };
  }

  async wipe() {
    await rm(await this.#root, { recursive: true, force: true });
  }
}
