import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parseSync, type Plugin } from 'vite';
import { NPM_PACKAGES, packageOf } from '../kernel/script/npm-packages.ts';
import { isApart } from './bundle-plugins.ts';

/** These are bundled, wholly or in part, by builds of their own, whose modules this one never sees. */
const BUNDLED_APART = [
  'src/sandbox',
  'src/service-worker',
  'src/features/local-model',
  'src/wire/chat-template',
];
const NOTICE_FILE = /^(licen[cs]e|copying|notice|third-?party-?notices?)(-\w+)?(\.(md|txt))?$/i;
const RULE = `\n\n${'='.repeat(80)}\n`;

const PREFACE = `Third-party licences

Toolglass is built from the packages below, each listed with what it depends on.
The notices for Pyodide and the Python packages are in python-licenses.txt, beside this file.

The WebAssembly of @wllama/wllama and @wllama/wllama-compat also holds llama.cpp and ggml (Copyright The ggml
authors), JSON for Modern C++ (Copyright Niels Lohmann) and Emscripten's runtime (Copyright the Emscripten
authors). They are under the MIT licence, whose terms are given for @wllama/wllama.

The WebAssembly of onnxruntime-web holds further libraries. Their notices are in ThirdPartyNotices.txt of
https://github.com/microsoft/onnxruntime.`;

interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
  dependencies?: Record<string, string>;
}

const readManifest = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** The folder of the package that a file belongs to. */
const folderOf = (path: string): string | undefined =>
  /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0];

function findPackage(name: string, from: string): string {
  const folder = join(from, 'node_modules', name);
  if (existsSync(folder)) return folder;
  if (dirname(from) === from) throw new Error(`${name} is not installed, so its licence cannot be read`);
  return findPackage(name, dirname(from));
}

const sourcesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => join(folder, file));

function packagesImportedBy(file: string): string[] {
  const { staticImports, staticExports } = parseSync(file, readFileSync(file, 'utf8')).module;
  return [...staticImports, ...staticExports.flatMap(({ entries }) => entries)]
    .flatMap(
      ({ moduleRequest }) => /^(@[\w.-]+\/)?\w[\w.-]*(?=\/|$)/.exec(moduleRequest?.value ?? '')?.[0] ?? [],
    )
    .map((name) => findPackage(name, dirname(file)));
}

function noticeOf(folder: string): string {
  const { name, version, license = 'see below', author } = readManifest(folder);
  // Some packages hold copies of other libraries, with their licences, in their own folders.
  const texts = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => NOTICE_FILE.test(basename(file)) && !file.includes('node_modules'))
    .sort((a, b) => a.length - b.length)
    .map((file) => `--- ${file}\n${readFileSync(join(folder, file), 'utf8').trim()}`);
  const owner = typeof author === 'object' ? author.name : author;
  const withoutFile = `The package has no licence file.${owner ? ` Its author is ${owner}.` : ''}`;
  return `${name} ${version} (${license})\n\n${texts.join('\n\n') || withoutFile}`;
}

/** Writes licenses.txt. Dependencies are followed, since packages ship with some of theirs bundled in. */
export function licenses(): Plugin {
  return {
    name: 'licenses',
    generateBundle() {
      const { root } = this.environment.config;
      const ids = [...this.getModuleIds()];
      const apart = [
        ...ids.filter(isApart),
        ...BUNDLED_APART.flatMap((folder) => sourcesIn(join(root, folder))),
      ];
      const folders = new Set([
        ...ids.flatMap((id) => folderOf(id) ?? []),
        ...apart.flatMap(packagesImportedBy),
        ...NPM_PACKAGES.flatMap(({ name, through }) => (through ? [] : findPackage(packageOf(name), root))),
      ]);
      for (const folder of folders)
        for (const name of Object.keys(readManifest(folder).dependencies ?? {}))
          folders.add(findPackage(name, folder));

      const notices = [...new Set([...folders].map(noticeOf))].sort();
      // Hosts send text files without a charset, and the byte order mark gives browsers one.
      const source = `\uFEFF${[PREFACE, ...notices].join(RULE)}\n`;
      this.emitFile({ type: 'asset', fileName: 'licenses.txt', source });
    },
  };
}
