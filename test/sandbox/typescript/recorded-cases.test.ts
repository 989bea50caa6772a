// What LangChain itself shows a model and returns, recorded outside the sandbox.
import { expect, test } from 'vitest';
import { toOpenAiTool } from '../../../src/kernel/tool';
import { loadTools } from '../../../src/sandbox/typescript/load-tools';
import { scriptPackages } from '../../support/packages';
import { readCases } from '../../support/fixtures';
import { invoke } from '../../support/invoke';

test.each(readCases('typescript'))('%s', async (_, { source, tools: recorded, calls }) => {
  const { tools, failures } = await loadTools([{ name: 'tools.ts', source }], { packages: scriptPackages });
  expect(failures).toEqual([]);
  expect([...tools.values()].map(({ spec }) => toOpenAiTool(spec))).toEqual(recorded);

  for (const { name, args, content, artifact, error, errorMessage } of calls) {
    const outcome = await invoke(
      [...tools.keys()].find((tool) => tool.name === name),
      args,
    );
    if (error) expect(outcome.failure).toMatchObject({ subject: error, detail: errorMessage });
    else
      expect(outcome).toEqual({
        content: typeof content === 'string' ? content : JSON.stringify(content),
        artifact,
      });
  }
});
