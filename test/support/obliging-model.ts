// Replies for the scripts in fixtures/scripts: call the first tool offered, then repeat what came back.
import { asks, replyOf, says, type ReceivedRequest, type Reply } from './endpoint';

const ARGS = { a: 6, b: 7 };

export function obliging({
  body: { messages, tools, functions, stop, response_format },
}: Pick<ReceivedRequest, 'body'>): Reply {
  const { role, content } = messages.at(-1);
  if (stop) {
    const [, result] = /Observation: (\d+)/.exec(content) ?? [];
    return says(result ? `Final Answer: ${result} letters` : 'Action: count_letters\nAction Input: glass');
  }
  if (response_format) return says(JSON.stringify(ARGS));
  if (role === 'user' && tools) return asks([{ name: tools[0].function.name, args: ARGS }]);
  if (role !== 'user' || !functions) return says(['Heard: ', content]);
  const call = { name: functions[0].name, arguments: JSON.stringify(ARGS) };
  return replyOf([{ role: 'assistant', function_call: call }], { function_call: call }, 'function_call');
}
