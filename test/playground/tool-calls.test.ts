// Loading and calling a workspace's tools in the whole app.
import { expect, test } from 'vitest';
import { interruptedResult } from '../../src/kernel/interrupted';
import { describeFailure } from '../../src/playground/common/describe-failure';
import { asksFor, results } from '../support/exchanges';
import { IMPORTS, plainTool, WEATHER } from '../support/weather-tools';
import { until } from '../support/computer';
import { answers, ask, openFiles, send, sourceFiles, steps, waitingCall } from '../support/user';
import { asks, says } from '../support/endpoint';

test('code that does not load says why and where, and nothing is sent', async () => {
  const { app, requests } = await openFiles({ 'tools.ts': WEATHER });
  const mistakes = [
    [`${IMPORTS}\nconst = 1;`, /SyntaxError.*tools\.ts:4$/s],
    [`${IMPORTS}import net from "net";\nnet.x();`, /“net” cannot be imported.*@langchain\/core/s],
    [WEATHER + plainTool('get_weather', 'return "";'), /Duplicate tool name “get_weather”/],
    [`${IMPORTS}\n\nJSON.parse("{");`, /SyntaxError.*tools\.ts:5$/s],
  ] as const;
  for (const [source, message] of mistakes) {
    app.store.update({ files: sourceFiles({ 'tools.ts': source }) });
    await app.toolbox.settled();
    expect(app.toolbox.status).toBe('error');
    const [failure] = app.toolbox.failures;
    const { detail, location } = failure;
    expect(`${describeFailure(app.t(), failure)} ${detail} ${location?.file}:${location?.line}`).toMatch(
      message,
    );
  }
  app.store.update({ question: 'Oslo?' });
  app.stepping.go('run');
  expect([app.session.status, app.store.workspace.question, requests]).toEqual(['idle', 'Oslo?', []]);
});

test('each failed call becomes an error result with its own console output, and the loop goes on', async () => {
  const source =
    WEATHER +
    plainTool(
      'slow',
      'console.log("slow 1"); await new Promise((end) => setTimeout(end, 20)); console.log("slow 2"); return "ok";',
    ) +
    plainTool('thrower', 'await 0; console.warn("about to throw"); throw new RangeError("Too big");');
  const calls = [
    { name: 'slow' },
    { name: 'thrower' },
    { name: 'missing' },
    { name: 'get_weather', args: '{"city' },
    { name: 'get_weather', args: { city: 1 } },
  ];
  const { app, requests } = await openFiles({ 'tools.ts': source }, [asks(calls), says('Fine.')]);
  await ask(app, 'Try all.', 'Fine.');
  const errors = [/Too big/, /missing/, /JSON/, /city/].map(({ source }) =>
    expect.stringMatching(new RegExp(`^Error.*${source}`, 's')),
  );
  expect(results(requests[1])).toEqual(['ok', ...errors]);
  const resultOf = (name) => steps(app, 'tool').find((step) => step.name === name);
  expect(resultOf('slow').logs).toMatchObject([{ text: 'slow 1' }, { text: 'slow 2' }]);
  expect(resultOf('thrower')).toMatchObject({
    logs: [{ text: 'about to throw' }],
    failure: { location: { file: 'tools.ts', line: 11 } },
  });
});

test('a call that a reload broke off runs again only when the user says so', async () => {
  const source = IMPORTS + plainTool('post', 'await new Promise(() => {});');
  const { tab, requests } = await openFiles({ 'tools.ts': source }, [asksFor('post'), says('Unsure.')]);
  async function reloadDuringCall(running) {
    await until(() => expect(running.app.session.progress.action?.type).toBe('call-tools'));
    const reloaded = await running.reload();
    await reloaded.app.toolbox.settled();
    return [reloaded, await waitingCall(reloaded.app)];
  }
  await send(tab.app, 'Post it');
  const [second, call] = await reloadDuringCall(tab);
  second.app.session.approve(call);
  const [{ app }, sameCall] = await reloadDuringCall(second);
  app.session.answer(interruptedResult(sameCall));
  await answers(app, 'Unsure.');
  expect(results(requests[1])).toEqual([expect.stringMatching(/^Error: this call was interrupted/)]);
});
