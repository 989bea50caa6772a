// Every way in which the sandbox's packages differ from npm's.
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

export const inSandbox = (path: string): string =>
  fileURLToPath(new URL(`../../sandbox/typescript/${path}.ts`, import.meta.url));

/** An import, the files that make it, and what they get instead. */
const REPLACED: [specifier: RegExp, importer: RegExp, replacement: string][] = [
  [/\/tiktoken\.js$/, /\/language_models\/base\.js$/, inSandbox('replacements/tiktoken')],
  [/^\.\/client\.mjs$/, /\/langsmith\/lib\/\w+\.mjs$/, inSandbox('replacements/langsmith')],
  [/^node:crypto$/, /\/deepagents\//, inSandbox('replacements/crypto')],
  [/^node:async_hooks$/, /./, inSandbox('async-context/async-hooks')],
  [/^@modelcontextprotocol\/client\/stdio$/, /./, inSandbox('replacements/mcp-client-stdio')],
  [/^path$/, /\/picomatch\//, 'pathe'],
];

/** Packages that npm installs more than once, and the package whose copy all get. */
const ONE_COPY: Record<string, string> = {
  langsmith: '@langchain/core',
  '@langchain/openai': '@langchain/openai',
};

const UNIVERSAL = /\/langchain\/dist\/chat_models\/universal\.js$/;

/** LangChain imports a provider's package by a computed name, which no bundler can follow. */
const IN_UNIVERSAL: [before: string, after: string][] = [
  ['(await import(config.package))[config.className]', 'chatModelClass(config)'],
  [
    'modelProvider || _inferModelProvider(model);',
    'modelProvider || _inferModelProvider(model) || anyProvider(model);',
  ],
];

export function changes(): Plugin {
  const root = inSandbox('worker');
  return {
    name: 'package-changes',
    enforce: 'pre',
    resolveId: {
      filter: {
        id: [
          ...REPLACED.map(([specifier]) => specifier),
          new RegExp(`^(${Object.keys(ONE_COPY).join('|')})(/|$)`),
        ],
      },
      async handler(specifier, importer = '') {
        const replaced = REPLACED.find(([name, from]) => name.test(specifier) && from.test(importer));
        if (replaced) return this.resolve(replaced[2], root);
        const owner = Object.entries(ONE_COPY).find(([name]) => specifier.startsWith(name))?.[1];
        return owner && this.resolve(specifier, (await this.resolve(`${owner}/package.json`, root))?.id);
      },
    },
    transform: {
      filter: { id: UNIVERSAL },
      handler(code, id) {
        let changed = code;
        for (const [before, after] of IN_UNIVERSAL) {
          if (!changed.includes(before)) throw new Error(`${id} no longer holds: ${before}`);
          changed = changed.replace(before, after);
        }
        const from = JSON.stringify(inSandbox('replacements/providers'));
        return `import { anyProvider, chatModelClass } from ${from};\n${changed}`;
      },
    },
  };
}
