// Python's entry.
import { serveWorker } from '../shared/serve';
import type { PythonArchives } from '../../kernel/python-archives';
import { pythonInterpreter } from './interpreter';
import { startPyodide, type Bytes } from './start-pyodide';

serveWorker(async (archives: PythonArchives<Bytes>) =>
  pythonInterpreter(await startPyodide(archives), archives),
);
