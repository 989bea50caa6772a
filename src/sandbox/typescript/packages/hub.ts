// `langchain/hub` needs the network. For the prompts that agent tutorials pull, these take the same variables.
import { ChatPromptTemplate, MessagesPlaceholder, PromptTemplate } from '@langchain/core/prompts';
import { activity } from '../activity';

const react = (history: string): PromptTemplate =>
  PromptTemplate.fromTemplate(`Answer the question. You may use these tools:

{tools}

Write in this form. The lines from Thought to Observation may repeat.

Thought: what to do next
Action: one of [{tool_names}]
Action Input: what to give the tool
Observation: the tool's result, which is written for you
Thought: I can answer now
Final Answer: the answer

${history}Question: {input}
Thought:{agent_scratchpad}`);

const toolCalling = (): ChatPromptTemplate =>
  ChatPromptTemplate.fromMessages([
    ['system', 'Answer the user, and use the tools where they help.'],
    new MessagesPlaceholder({ variableName: 'chat_history', optional: true }),
    ['human', '{input}'],
    new MessagesPlaceholder('agent_scratchpad'),
  ]);

const STRUCTURED_CHAT = `Answer the user. You may use these tools:

{tools}

Reply with one block in this form, and nothing else:

\`\`\`json
{{"action": "one of [{tool_names}]", "action_input": {{"parameter": "value"}}}}
\`\`\`

The tool's result is written for you as an Observation.
To answer, make the action "Final Answer", and its action_input the answer.`;

const structuredChat = (): ChatPromptTemplate =>
  ChatPromptTemplate.fromMessages([
    ['system', STRUCTURED_CHAT],
    new MessagesPlaceholder({ variableName: 'chat_history', optional: true }),
    ['human', '{input}\n\n{agent_scratchpad}'],
  ]);

const PROMPTS = new Map<string | undefined, () => object>([
  ['hwchase17/openai-tools-agent', toolCalling],
  ['hwchase17/openai-functions-agent', toolCalling],
  ['hwchase17/structured-chat-agent', structuredChat],
  ['hwchase17/react', () => react('')],
  ['hwchase17/react-chat', () => react('The conversation so far:\n{chat_history}\n\n')],
]);

export async function pull(name: string): Promise<object> {
  const make = PROMPTS.get(name.split(':')[0]);
  if (!make)
    throw new Error(`The sandbox cannot reach the hub to pull ${name}. Write the prompt in the file.`);
  activity.channel?.notify({ notice: 'prompt-replaced', subject: name, detail: '' });
  return make();
}
