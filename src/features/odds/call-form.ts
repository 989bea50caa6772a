// Each model has its own way to write a call. Its template shows it, when given a reply with a marked name.
import { compact, type JsonObject } from '../../kernel/json';
import type { OpenModel } from '../../kernel/open-model';

/** What stands around a tool's name when a reply begins with a call. */
export interface CallForm {
  opening: string;
  /** Enough to show that the name is over. */
  ending: string;
  /** What a reply begins with if it reasons first, where the template knows of that. */
  reasoning?: string;
}

const NAME = 'marked_name';
const THOUGHT = 'marked_thought';
/** Mistral's templates refuse an id of any other length. */
const ID = 'call00001';

const QUESTION = { role: 'user', content: 'Hello' };
const TOOL = {
  type: 'function',
  function: { name: NAME, description: 'A tool.', parameters: { type: 'object', properties: {} } },
};
const CALL = { id: ID, type: 'function', function: { name: NAME, arguments: '{}' } };
/** Without it, llama.cpp would take the reply as one to continue, and leave its call out. */
const RESULT = { role: 'tool', tool_call_id: ID, content: 'Done' };

/** A whole marker or run of punctuation, since a tokenizer would not cut either short, but none of the arguments. */
const ENDING = /^(?:<[^<>\s]+>|\[\w+\]|[^\s\p{L}\p{N}][^\s\p{L}\p{N}{}()]*\n*|\s)/u;
/** How a template switches reasoning off. It may write this in past turns, in the coming one, or in both. */
const EMPTY_THOUGHT = /<think>\s*<\/think>\s*|<\|channel>thought\s*<channel\|>/;
const OPEN_THOUGHT = /<think>\s*$/;
/** A system prompt may tell the model to reason behind such a mark. */
const THOUGHT_MARK = /<think>|\[THINK\]/;

/** What `whole` has after the prompt, or nothing if it does not begin with that. */
function after(prompt: string, whole: string): string {
  const start = [prompt, prompt.replace(EMPTY_THOUGHT, '')].find((text) => whole.startsWith(text));
  return start === undefined ? '' : whole.slice(start.length).replace(EMPTY_THOUGHT, '');
}

/** It is the same for every question, so a recording holds it once. */
export async function callFormOf(
  model: OpenModel,
  { chat_template_kwargs }: JsonObject,
  signal: AbortSignal,
): Promise<CallForm | 'reasons-first' | 'unknown-form'> {
  const render = (...messages: JsonObject[]): Promise<string> =>
    model.prompt(compact({ messages, tools: [TOOL], chat_template_kwargs }), signal);
  const renderReply = (fields: JsonObject): Promise<string> =>
    render(QUESTION, { role: 'assistant', content: '', tool_calls: [CALL], ...fields }, RESULT);

  const prompt = await render(QUESTION);
  if (OPEN_THOUGHT.test(prompt)) return 'reasons-first';
  const thoughtful = await renderReply({ reasoning_content: THOUGHT, thinking: THOUGHT });
  const plain = thoughtful.includes(THOUGHT) ? await renderReply({}) : thoughtful;

  const [opening, rest = ''] = after(prompt, plain).split(NAME);
  const ending = ENDING.exec(rest)?.[0];
  if (!opening || !ending) return 'unknown-form';
  const [mark = '', thought] = after(prompt, thoughtful).split(THOUGHT);
  const reasoning = thought === undefined ? THOUGHT_MARK.exec(prompt)?.[0] : mark.trimEnd();
  return { opening, ending, reasoning: reasoning || undefined };
}
