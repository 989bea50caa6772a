import type { PythonArchives } from '../../kernel/python-archives';
import { startPyodide, type Bytes } from '../python/start-pyodide';
import { pythonRunner } from './python';
import { serveSnippet } from './serve-snippet';

serveSnippet(async (archives: PythonArchives<Bytes>) =>
  pythonRunner(await startPyodide(archives), archives.packages),
);
