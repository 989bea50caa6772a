import * as monaco from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/register.all';
import 'monaco-editor/languages/definitions/typescript/register';
import JsonWorker from 'monaco-editor/languages/features/json/json.worker?worker';
import 'monaco-editor/languages/features/json/register';
import {
  ModuleKind,
  ModuleResolutionKind,
  ScriptTarget,
  typescriptDefaults,
} from 'monaco-editor/languages/features/typescript/register';
import TypeScriptWorker from 'monaco-editor/languages/features/typescript/ts.worker?worker';
import { EXTRA_LIBS, MODULE_PATHS } from './typings';

const WORKERS: Record<string, new () => Worker> = { typescript: TypeScriptWorker, json: JsonWorker };
self.MonacoEnvironment = { getWorker: (_id, label) => new (WORKERS[label] ?? EditorWorker)() };

const FORCE_MODULES = 3;

typescriptDefaults.setCompilerOptions({
  target: ScriptTarget.ESNext,
  module: ModuleKind.ESNext,
  moduleResolution: ModuleResolutionKind.NodeJs,
  moduleDetection: FORCE_MODULES,
  lib: ['lib.esnext.d.ts', 'lib.webworker.d.ts'],
  baseUrl: 'file:///',
  paths: MODULE_PATHS,
  strict: true,
  // Tutorial code rarely annotates its helpers, and runs well without.
  noImplicitAny: false,
  esModuleInterop: true,
  allowJs: true,
  allowImportingTsExtensions: true,
  allowNonTsExtensions: true,
  skipLibCheck: true,
});
typescriptDefaults.setExtraLibs(EXTRA_LIBS);
typescriptDefaults.setEagerModelSync(true);

// Monaco cannot read CSS variables. The backgrounds are `--surface` of styles/tokens.css.
monaco.editor.defineTheme('light', {
  base: 'vs',
  inherit: true,
  rules: [
    { token: 'comment', foreground: '676e7e' },
    { token: 'keyword', foreground: '4f46e5' },
    { token: 'string', foreground: '0b6a48' },
    { token: 'number', foreground: 'a3440a' },
    { token: 'type', foreground: '1f55b5' },
  ],
  colors: {
    'editor.background': '#ffffff',
    'editor.foreground': '#1b1f2a',
    'editorLineNumber.foreground': '#6f7686',
  },
});
monaco.editor.defineTheme('dark', {
  base: 'vs-dark',
  inherit: true,
  rules: [
    { token: 'comment', foreground: '949bad' },
    { token: 'keyword', foreground: 'a5a9ff' },
    { token: 'string', foreground: '8fd9b6' },
    { token: 'number', foreground: 'ffb480' },
    { token: 'type', foreground: '93bcff' },
  ],
  colors: {
    'editor.background': '#1a1d24',
    'editor.foreground': '#e7e9ef',
    'editorLineNumber.foreground': '#868da0',
  },
});

export { monaco };
