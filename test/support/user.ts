// What a user does to an app of `computer.ts`, through the methods that the components call.
import { expect, onTestFinished, vi } from 'vitest';
import { callTool } from '../../src/kernel/call-tool';
import { describeFailure } from '../../src/playground/common/describe-failure';
import { GateNotice } from '../../src/playground/gate/notice';
import { downloadWorkspace } from '../../src/playground/gate/workspace-file';
import { WEATHER } from './weather-tools';
import { startComputer, until } from './computer';
import { startEndpoint } from './endpoint';

/** Waits for a server, and closes it when the test ends. */
export async function serving(starting) {
  const server = await starting;
  onTestFinished(() => server.close());
  return server;
}

export const serve = (replies?, options?) => serving(startEndpoint(replies, options));

export const importFile = (app, content) =>
  app.commands.importFiles([
    new File([typeof content === 'string' ? content : JSON.stringify(content)], 'file.json'),
  ]);

export const sourceFiles = (sources: Record<string, string>) =>
  Object.entries(sources).map(([name, source]) => ({ name, source }));

export async function importWorkspace(app, fields) {
  await importFile(app, { format: 'toolglass', version: 1, ...fields });
  expect(app.store.problem).toBeUndefined();
  await app.toolbox.settled();
}

/** A new computer's tab, with a workspace of these files and fields whose endpoint plays `replies`. */
export async function openFiles(sources: Record<string, string>, replies?, fields = {}) {
  const endpoint = await serve(replies);
  const computer = await startComputer();
  const tab = await computer.openTab();
  await importWorkspace(tab.app, {
    name: 'Under test',
    files: sourceFiles(sources),
    endpoint: { baseUrl: endpoint.baseUrl, model: 'test-model' },
    ...fields,
    // Generous, so that a busy machine is slow and not red.
    settings: { toolTimeoutMs: 60_000, ...fields.settings },
  });
  return { computer, tab, app: tab.app, endpoint, requests: endpoint.requests };
}

/** The same, with one file, as "Workspace 1". */
export async function openWorkspace(replies?, { source = WEATHER, settings = {} } = {}) {
  const opened = await openFiles({ 'tools.ts': source }, replies, { name: 'Workspace 1', settings });
  await toolsAre(opened.app, 'ready');
  return opened;
}

/** The text of the file that the browser is handed. */
export function exportFile(app) {
  const { workspace } = app.store;
  const addressOf = vi.spyOn(URL, 'createObjectURL');
  vi.spyOn(app.part(GateNotice), 'show').mockReturnValue();
  globalThis.document = { createElement: () => ({ click() {} }) };
  try {
    downloadWorkspace(app, workspace.name, workspace);
    return addressOf.mock.calls[0][0].text();
  } finally {
    delete globalThis.document;
    addressOf.mockRestore();
  }
}

export const runIs = (app, status) => until(() => expect(app.session.status).toBe(status));

export const toolsAre = (app, status) => until(() => expect(app.toolbox.status).toBe(status));

export const steps = (app, kind?) =>
  app.conversations.visiblePath.filter((step) => !kind || step.kind === kind);

export async function send(app, question, pace = 'run') {
  await toolsAre(app, 'ready');
  app.store.update({ question });
  app.stepping.go(pace);
  await until(() => expect(app.store.workspace.question).toBe(''));
}

/** Waits for a run that has ended in this text. */
export const answers = (app, text) =>
  until(() => {
    const last = steps(app).at(-1);
    expect([app.session.status, last?.text ?? last?.content]).toEqual([
      'done',
      expect.stringContaining(text),
    ]);
  });

export async function ask(app, question, answer) {
  await send(app, question);
  await answers(app, answer);
}

/** A failure as it is put to the user. With none given, it is the one in the page's alert. */
export const wordsFor = (app, failure = app.store.problem) =>
  failure ? `${describeFailure(app.t(), failure)} ${failure.detail ?? ''}` : '';

export const idOf = async (app, name) =>
  (await app.store.database.list()).find((entry) => entry.name === name).id;

/** Every stored workspace, as text. */
export async function stored({ store: { database } }) {
  const entries = await database.list();
  return JSON.stringify(await Promise.all(entries.map(({ id }) => database.records(id))));
}

export const toolNames = (app) => app.toolbox.tools.map(({ spec }) => spec.name);

/** The call at which the run has come to rest, for the user to decide on. */
export async function waitingCall(app) {
  await runIs(app, 'paused');
  expect(app.session.next).toMatchObject({ type: 'wait', calls: [{}] });
  return app.session.next.calls[0];
}

/** The call of a running script that waits for the user. */
export async function heldCall(app) {
  await until(() => expect(app.session.approvals.waiting).toHaveLength(1));
  return app.session.approvals.waiting[0];
}

/** The console of a running script that has asked a model. It is painted a frame after it is written. */
export async function printedSoFar(app) {
  await until(() => expect(app.session.console.output).toBeDefined());
  return app.session.console.output.map(({ text = '' }) => text).join('');
}

/** Waits for the running script to end, and gives its console and the kinds of its steps. */
export async function scriptEnd(app, status = 'done') {
  await until(() => expect(app.session.isRunning).toBe(false));
  const { path } = app.conversations;
  const { program, failure } = path.at(-1);
  expect(app.session.status, JSON.stringify(failure)).toBe(status);
  return {
    printed: program.output.map(({ text = '' }) => text).join(''),
    notices: program.output.flatMap(({ notice }) => notice ?? []),
    kinds: path
      .slice(0, -1)
      .map(({ kind }) => kind)
      .join(' '),
    failure,
  };
}

export function runScript(app, file, status = 'done') {
  app.session.runScript(file);
  return scriptEnd(app, status);
}

/** As Try on the tool's card. */
export async function tryTool({ toolbox, store }, name, args = {}) {
  await toolbox.settled();
  const call = { id: 'try', name, args, argsText: JSON.stringify(args) };
  return callTool(call, toolbox.tools, new AbortController().signal, { settings: store.settings });
}
