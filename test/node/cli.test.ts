import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { startCommand } from '../support/command';

function makeFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'toolglass-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** The command in a package of its own, since these tests run before the build. */
function installCommand({ isBuilt = true } = {}) {
  const folder = makeFolder();
  const script = join(folder, 'src/node/cli.js');
  cpSync('src/node/cli.js', script);
  cpSync('src/node/model', join(folder, 'src/node/model'), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  writeFileSync(join(folder, 'package.json'), '{ "type": "module", "version": "1.2.3" }');
  mkdirSync(join(folder, 'dist'));
  if (isBuilt) writeFileSync(join(folder, 'dist/index.html'), 'The page');
  return script;
}

const run = (script: string, ...args: string[]) =>
  spawnSync(process.execPath, [script, ...args], {
    encoding: 'utf8',
    timeout: 30_000,
    env: { ...process.env, HOME: makeFolder() },
  });

async function start(script: string, home = makeFolder()) {
  const started = await startCommand(process.execPath, [script, '--port', '0'], home);
  onTestFinished(started.close);
  return { ...started, read: async (path: string) => (await fetch(started.url + path)).text() };
}

it('gives its version and its flags, even before a build', () => {
  const script = installCommand({ isBuilt: false });
  expect(run(script, '--version')).toMatchObject({ status: 0, stdout: '1.2.3\n' });
  expect(run(script, '--help')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/--port.*--host/s),
  });
  expect(run(script)).toMatchObject({ status: 1, stderr: expect.stringContaining('npm run build') });
});

it.each([
  [['--port', 'abc'], 'from 0 to 65535, not "abc"'],
  [['--port=65536'], 'not "65536"'],
  [['--port=80.5'], 'not "80.5"'],
  [['--port='], 'not ""'],
  [['--port'], 'argument missing'],
  [['--host='], '--host needs an address'],
  [['--prot', '80'], "Unknown option '--prot'"],
  [['--hub', 'http://127.0.0.1:9'], 'Add --model'],
  [['--model', '--hub', 'mirror'], 'not "mirror"'],
  [['--model', '--from', 'package.json'], 'is not granite-4.0-350m-Q8_0.gguf'],
  [['8080'], 'See toolglass --help'],
])('refuses %j', (args, words) => {
  const { status, stderr } = run(installCommand(), ...args);
  expect(status).toBe(1);
  expect(stderr).toContain(words);
  expect(stderr).not.toMatch(/^\s+at /m);
});

it('serves the site and nothing beside it, and says when its port is busy', async () => {
  const script = installCommand();
  const { url } = await start(script);
  expect(await (await fetch(`${url}?embed`)).text()).toBe('The page');
  expect((await fetch(`${url}package.json`)).status).toBe(404);

  const { port } = new URL(url);
  expect(run(script, '--port', port)).toMatchObject({
    status: 1,
    stderr: `toolglass: port ${port} is already in use. Choose another with --port.\n`,
  });
});

it('keeps a class’s files, in the folder that it prints, for the next installation', async () => {
  const home = makeFolder();
  const first = await start(installCommand(), home);
  writeFileSync(join(first.served, 'toolglass.config.json'), 'The config');
  writeFileSync(join(first.served, '第一周.json'), 'The workspace');
  writeFileSync(join(home, 'private.json'), 'Private');
  expect(await first.read('toolglass.config.json')).toBe('The config');

  const { read } = await start(installCommand(), home);
  const paths = ['toolglass.config.json', '第一周.json', '', '%2E%2E%2Fprivate.json'];
  expect(await Promise.all(paths.map(read))).toEqual(['The config', 'The workspace', 'The page', '']);
});

it('serves a config from beside index.html too, also where the home takes no folder', async () => {
  const script = installCommand();
  const site = join(script, '../../../dist');
  writeFileSync(join(site, 'toolglass.config.json'), 'The config');
  expect(await (await start(script)).read('toolglass.config.json')).toBe('The config');

  const home = makeFolder();
  writeFileSync(join(home, '.toolglass'), 'A file');
  const { served, read } = await start(script, home);
  expect([served, await read('toolglass.config.json')]).toEqual([realpathSync(site), 'The config']);
});

it('serves the rest of a file for a download that resumes, and all of it for any other range', async () => {
  const { url, served } = await start(installCommand());
  mkdirSync(join(served, 'models'));
  writeFileSync(join(served, 'models/a.gguf'), '0123456789');
  const get = async (range: string) => {
    const response = await fetch(`${url}models/a.gguf`, { headers: { range } });
    return [response.status, await response.text()];
  };
  expect(await get('bytes=7-')).toEqual([206, '789']);
  expect(await get('bytes=10-')).toEqual([416, '']);
  for (const range of ['bytes=9-2', 'bytes=-3', 'bytes=0-0', 'lines=1-'])
    expect(await get(range)).toEqual([200, '0123456789']);
});
