import manifest from '../../../../../package.json' with { type: 'json' };
import { NPM_PACKAGES, packagesCuedBy } from '../../../../kernel/script/npm-packages';
import type { SourceFile } from '../../../../kernel/source-file';
import { specifiersIn } from './specifiers';

const packageOf = (specifier: string): string => /^(@[^/]+\/)?[^/]*/.exec(specifier)?.[0] ?? '';

const IN_PAGE = ['acorn', 'zod', 'zod-to-json-schema', ...NPM_PACKAGES.map(({ name }) => packageOf(name))];

/** The page's own versions, and that of the runner that was tried with them. */
export const NPM_VERSIONS: Record<string, string> = {
  tsx: '4.23.16',
  ...Object.fromEntries(
    Object.entries(manifest.devDependencies).filter(([name]) =>
      IN_PAGE.includes(name.replace('@types/', '')),
    ),
  ),
};

/** Those that the files import, and those that LangChain would import for a model's name. */
export const packagesFor = (files: SourceFile[]): string[] =>
  [
    ...specifiersIn(files).map(packageOf),
    ...packagesCuedBy(files.map(({ source }) => source).join('\n')).map(({ name }) => name),
  ].filter((name) => IN_PAGE.includes(name) || name.startsWith('@langchain/'));
