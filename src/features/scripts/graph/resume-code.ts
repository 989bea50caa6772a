// The lines that go on from an interrupt. The graph is taken to be named `graph`.
import { asList, asObject, parseJson } from '../../../kernel/json';
import type { Wait } from '../../../kernel/script/graph';
import { fileKind, type SourceFile } from '../../../kernel/source-file';

const PYTHON = {
  importCommand: 'from langgraph.types import Command',
  decisions: (count: number) => `{"decisions": [${Array(count).fill('{"type": "approve"}').join(', ')}]}`,
  config: (thread: string) => `{"configurable": {"thread_id": ${thread}}}`,
  goOn: (config: string) => `graph.invoke(None, ${config})`,
  answerOne: (answer: string, config: string) => `graph.invoke(Command(resume=${answer}), ${config})`,
  answerEach: (answer: string, config: string) => `waiting = graph.get_state(${config}).interrupts
graph.invoke(Command(resume={each.id: ${answer} for each in waiting}), ${config})`,
};

const TYPESCRIPT: typeof PYTHON = {
  importCommand: 'import { Command } from "@langchain/langgraph";',
  decisions: (count) => `{ decisions: [${Array(count).fill('{ type: "approve" }').join(', ')}] }`,
  config: (thread) => `{ configurable: { thread_id: ${thread} } }`,
  goOn: (config) => `await graph.invoke(null, ${config});`,
  answerOne: (answer, config) => `await graph.invoke(new Command({ resume: ${answer} }), ${config});`,
  answerEach: (answer, config) => `const { tasks } = await graph.getState(${config});
const answers = tasks.flatMap((task) => task.interrupts).map(({ id }) => [id, ${answer}]);
await graph.invoke(new Command({ resume: Object.fromEntries(answers) }), ${config});`,
};

/** The human-in-the-loop middleware wants a decision for each call that it lists. */
function countRequests({ value = '' }: Wait): number {
  const request = asObject(parseJson(value).value);
  return asList(request.action_requests ?? request.actionRequests).length;
}

/** The waits are all of one thread. */
export function resumeCode(waits: Wait[], { name, source }: SourceFile): string {
  const code = fileKind(name) === 'python' ? PYTHON : TYPESCRIPT;
  const config = code.config(JSON.stringify(waits[0]?.thread ?? '1'));
  const [first, second] = waits.filter(({ when }) => when === 'inside');
  if (!first) return code.goOn(config);

  const requests = countRequests(first);
  const answer = requests ? code.decisions(requests) : '"your answer"';
  const lines = (second ? code.answerEach : code.answerOne)(answer, config);
  // TypeScript refuses a name that is imported twice.
  return /\bCommand\b/.test(source) ? lines : `${code.importCommand}\n\n${lines}`;
}
