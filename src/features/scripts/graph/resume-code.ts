import { asList, asObject, parseJson } from '../../../kernel/json';
import type { Wait } from '../../../kernel/script/graph';

const requestsIn = ({ value = '' }: Wait): unknown[] => {
  const request = asObject(parseJson(value).value);
  return asList(request.action_requests ?? request.actionRequests);
};

/** The lines that go on from these waits, which are all of one thread. The graph is taken to be named `graph`. */
export function resumeCode(waits: Wait[], isPython: boolean): string {
  const thread = JSON.stringify(waits[0]?.thread ?? '1');
  const asking = waits.filter(({ when }) => when === 'inside');
  // The human-in-the-loop middleware wants a decision for each call.
  const approval = isPython ? '{"type": "approve"}' : '{ type: "approve" }';
  const decisions =
    asking[0] &&
    requestsIn(asking[0])
      .map(() => approval)
      .join(', ');

  if (isPython) {
    const config = `config = {"configurable": {"thread_id": ${thread}}}`;
    if (!asking.length) return `${config}\ngraph.invoke(None, config)`;
    const answer = decisions ? `{"decisions": [${decisions}]}` : '"your answer"';
    const resume =
      asking.length > 1 ? `{each.id: ${answer} for each in graph.get_state(config).interrupts}` : answer;
    return `from langgraph.types import Command\n\n${config}\ngraph.invoke(Command(resume=${resume}), config)`;
  }
  const config = `{ configurable: { thread_id: ${thread} } }`;
  if (!asking.length) return `await graph.invoke(null, ${config});`;
  const answer = decisions ? `{ decisions: [${decisions}] }` : '"your answer"';
  const head = 'import { Command } from "@langchain/langgraph";\n\n';
  if (asking.length === 1) return `${head}await graph.invoke(new Command({ resume: ${answer} }), ${config});`;
  return `${head}const { tasks } = await graph.getState(${config});
const resume = Object.fromEntries(tasks.flatMap((task) => task.interrupts).map(({ id }) => [id, ${answer}]));
await graph.invoke(new Command({ resume }), ${config});`;
}
