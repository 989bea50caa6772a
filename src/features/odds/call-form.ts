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

/** A whole marker or run of punctuation, since a tokenizer would not cut either short. */
const ENDING = /^(?:<[^<>\s]+>|\[\w+\]|[^\s\p{L}\p{N}]+\n*|\s)/u;
/** How a template switches reasoning off, and on. Neither is in the turns that it writes of the past. */
const EMPTY_THOUGHT = /<think>\s*<\/think>\s*/;
const OPEN_THOUGHT = /<think>\s*$/;

/** It is the same for every question, so a recording holds it once. */
export async function callFormOf(
  model: OpenModel,
  { chat_template_kwargs }: JsonObject,
  signal: AbortSignal,
): Promise<CallForm | 'reasons-first' | 'unknown-form'> {
  const render = async (...messages: JsonObject[]): Promise<string> => {
    const body = compact({ messages, tools: [TOOL], chat_template_kwargs });
    return (await model.prompt(body, signal)).replace(EMPTY_THOUGHT, '');
  };
  const asked = await render(QUESTION);
  if (OPEN_THOUGHT.test(asked)) return 'reasons-first';

  const replyWith = async (fields: JsonObject): Promise<string> => {
    const whole = await render(
      QUESTION,
      { role: 'assistant', content: '', tool_calls: [CALL], ...fields },
      RESULT,
    );
    return whole.startsWith(asked) ? whole.slice(asked.length) : '';
  };
  const thoughtful = await replyWith({ reasoning_content: THOUGHT });
  const reasoning = thoughtful.includes(THOUGHT) ? thoughtful.split(THOUGHT)[0]?.trimEnd() : undefined;
  const [opening, rest = ''] = (reasoning === undefined ? thoughtful : await replyWith({})).split(NAME);
  const ending = ENDING.exec(rest)?.[0];
  return opening && ending ? { opening, ending, reasoning: reasoning || undefined } : 'unknown-form';
}
