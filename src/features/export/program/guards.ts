// What the page's sandbox and its approvals prevent, a program prevents with modules that it imports first.
import type { SourceFile } from '../../../kernel/source-file';
import { askingIn } from './asking';
import { ASKING_MODULE, FOLDER_MODULE, type Language, type Project } from './language';
import { noteOn } from './notes';
import type { ProgramInput } from './plan';

/** `own` are the user's files. `usesFolder` says that the program keeps to a folder, even if that is empty. */
export function withGuards(
  { files, entries, variables, notes }: Project,
  own: SourceFile[],
  input: ProgramInput,
  language: Language,
): Project & { usesFolder: boolean } {
  const isScript = ({ source }: SourceFile): boolean => language.isScript(source);
  const hasScript = own.some(isScript);
  const asking = askingIn(input, own, hasScript);
  const askingFile = ASKING_MODULE + language.extension;
  const folderFiles = language.folderOnly(own, Boolean(input.folder));
  const modules = [...(folderFiles.length ? [FOLDER_MODULE] : []), ...(asking ? [ASKING_MODULE] : [])];
  // Any of the user's scripts may be run by hand, also beside a program that was written here.
  const guarded = files.map((file) =>
    entries.includes(file.name) || isScript(file)
      ? { ...file, source: language.importFirst(file.source, modules) }
      : file,
  );
  const asked = [...(asking?.names ?? []), ...(asking?.trustedMcpTools ? ['MCP'] : [])];
  // A tool that is not among the page's own may be of any make.
  const isLangChains = (name: string): boolean =>
    input.tools.some(({ spec, origin }) => spec.name === name && (!origin || origin.library === 'LangChain'));
  const unguarded = hasScript ? (asking?.names ?? []).filter((name) => !isLangChains(name)) : [];
  return {
    files: [
      ...guarded,
      ...folderFiles,
      ...(asking ? [{ name: askingFile, source: language.askFirst(asking) }] : []),
    ],
    entries,
    variables,
    notes: [...notes, ...noteOn('approval', asked, askingFile), ...noteOn('no-approval', unguarded)],
    usesFolder: folderFiles.length > 0,
  };
}
