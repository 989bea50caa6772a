import AxeBuilder from '@axe-core/playwright';
import { asks, says } from '../support/endpoint';
import { button, expect, test } from './app';
import { openFiles, runScript, startScript } from './scripts';

const REVIEWED = `import { ChatOpenAI } from "@langchain/openai";
import { END, MemorySaver, MessagesAnnotation, START, StateGraph, interrupt } from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { tool } from "langchain";
import { z } from "zod";
const measure = tool(() => "418", { name: "measure", description: "Measures the fence.", schema: z.object({}) });
const llm = new ChatOpenAI({ model: "gpt-4o" }).bindTools([measure]);
const graph = new StateGraph(MessagesAnnotation)
  .addNode("planner", async ({ messages }) => ({ messages: [await llm.invoke(messages)] }))
  .addNode("toolshed", new ToolNode([measure]))
  .addNode("review", () => void interrupt("Order the fence?"))
  .addEdge(START, "planner")
  .addConditionalEdges("planner", toolsCondition, { tools: "toolshed", [END]: "review" })
  .addEdge("toolshed", "planner")
  .addEdge("review", END)
  .compile({ checkpointer: new MemorySaver() });
await graph.invoke({ messages: "How much fence?" }, { configurable: { thread_id: "7" } });`;

const AGENT = `import { createAgent } from "langchain";
await createAgent({ model: "openai:gpt-4o", tools: [] }).invoke({ messages: "Hello" });`;

test('a graph is lit as it runs and as the user steps back, and waits at its interrupt @slow', async ({
  app,
  page,
}) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await openFiles(
    app,
    { 'reviewed.ts': REVIEWED },
    { replies: (_, number) => released.then(() => (number ? says('418 m.') : asks([{ name: 'measure' }]))) },
  );
  const graph = page.getByTestId('graph');
  const nodeThatIs = (state: string) => graph.locator(`[data-state=${state}]`);

  await startScript(app, 'reviewed.ts');
  await expect(nodeThatIs('running')).toHaveAttribute('data-node', 'planner');
  release();
  await app.runIs('paused');

  await app.reload();
  await app.runIs('paused');
  await expect(nodeThatIs('waiting')).toHaveAttribute('data-node', 'review');
  await expect(page.getByTestId('script-waits')).toContainText(/review.*Order the fence\?.*new Command/s);
  await expect(app.trace).not.toContainText('ran to its end');
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ iframes: false });
  const { violations } = await axe
    .include('[data-testid=graph]')
    .include('[data-testid=script-waits]')
    .analyze();
  expect(violations).toEqual([]);

  for (const node of ['planner', 'toolshed', 'planner']) {
    await app.button('Back one step').click();
    await expect(nodeThatIs('running')).toHaveAttribute('data-node', node);
  }
  await button(graph, 'Next node').click();
  await expect(graph).toContainText('In toolshed');

  const isBeside = async () => (await graph.boundingBox()).x > (await app.trace.boundingBox()).x;
  expect(await isBeside()).toBe(true);
  await page.setViewportSize({ width: 1100, height: 800 });
  await expect.poll(isBeside).toBe(false);

  await openFiles(app, { 'agent.ts': AGENT }, { name: 'Stock agent' });
  await expect(graph).toBeHidden();
  await runScript(app, 'agent.ts');
  await graph.getByRole('button', { expanded: false }).click();
  await expect(graph.locator('[data-node=model_request]')).toHaveAttribute('data-state', 'visited');
});
