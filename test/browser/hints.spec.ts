// The hints whose code Node cannot run. `features/scripts/hints.test.ts` follows the others.
import { HINT_CASES, hintModel } from '../support/hint-cases';
import { button, expect, test } from './app';
import { openFiles, PYTHON_MS, runScript } from './scripts';

test.setTimeout(3 * PYTHON_MS);

const CASES = HINT_CASES.filter(({ inBrowser }) => inBrowser).map((each, at) => ({
  ...each,
  file: `case_${at}.py`,
}));

const OLD_AGENT = `from langchain.llms import OpenAI
from langchain.agents import initialize_agent, Tool

tools = [Tool(name="count_letters", func=lambda word: str(len(word)), description="Counts.")]
print(initialize_agent(tools, OpenAI(temperature=0), agent="zero-shot-react-description").run("Go"))`;

/** Each file is only run, so that the tools of one do not clash with another's. */
const asMain = (source: string) => `if __name__ == "__main__":\n${source.replace(/^/gm, '    ')}`;

test('hints lead to Python that runs @slow', async ({ app }) => {
  const options = { replies: hintModel, settings: { toolTimeoutMs: 120_000 } };
  const hint = app.trace.locator('[data-hint]');
  const followed = {};

  await openFiles(
    app,
    {
      ...Object.fromEntries(CASES.map(({ file, broken }) => [file, asMain(broken)])),
      'old_agent.py': asMain(OLD_AGENT),
    },
    options,
  );

  await test.step('the button mends one import after another', async () => {
    for (const today of [
      'from langchain_openai import OpenAI',
      'from langchain_classic.agents import initialize_agent',
    ]) {
      await runScript(app, 'old_agent.py', 'failed');
      await expect(app.trace.getByText(today)).toBeVisible();
      await button(app.trace, 'Update the import').click();
      await expect(hint).toBeHidden();
    }
    expect((await runScript(app, 'old_agent.py')).printed).toContain('5 letters');
  });

  await test.step('each failure shows its hint', async () => {
    for (const { file, code, broken, follow } of CASES) {
      await runScript(app, file, 'failed');
      await expect(hint).toHaveAttribute('data-hint', code);
      const [today] = await app.trace.locator('[data-hint] + pre').allTextContents();
      followed[file] = asMain(follow(today, broken, { words: await hint.textContent() }));
    }
  });

  await test.step('the code that was shown runs', async () => {
    await openFiles(app, followed, { ...options, name: 'Followed' });
    for (const { file, prints } of CASES) expect((await runScript(app, file)).printed).toContain(prints);
  });
});
