// Stands in for the frame: TypeScript's real bundle runs in a thread, with no CSP around it.
import { Worker } from 'node:worker_threads';
import { openSandboxFrame as openPython, pythonArchives } from './python';

const START = `
const { code, payload, port } = require('node:worker_threads').workerData;
const events = new EventTarget();
globalThis.self = globalThis;
globalThis.addEventListener = events.addEventListener.bind(events);
(0, eval)(code);
events.dispatchEvent(Object.assign(new Event('message'), { data: payload, ports: [port] }));`;

/** Node cannot import Pyodide from memory as `python-worker.ts` does, so the package starts it. */
async function pythonSnippet({ payload: { snippet } }) {
  const archive = await pythonArchives();
  const runner = await import('virtual:sandbox-runtime/snippet/python');
  const serving = await import('virtual:sandbox-runtime/snippet/serve-snippet');
  const code = `${runner.default}; const { pythonRunner } = bundle; ${serving.default};
    bundle.serveSnippet(async (packages) => pythonRunner(await require('pyodide').loadPyodide(), packages));`;
  return { code, payload: { snippet, files: archive('packages') } };
}

export async function openSandboxFrame(fetching) {
  const runtime = await fetching;
  if (!runtime.ok) return runtime;
  if (runtime.value.payload === 'python') return openPython();
  const { port1, port2 } = new MessageChannel();
  const isPython = runtime.value.payload?.files === 'python';
  const workerData = { ...(isPython ? await pythonSnippet(runtime.value) : runtime.value), port: port2 };
  const worker = new Worker(START, { eval: true, workerData, transferList: [port2] });
  const destroy = () => {
    port1.close();
    void worker.terminate();
  };
  return { ok: true, value: { port: port1, destroy, hasCrashed: async () => false } };
}
