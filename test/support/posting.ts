// A plain function in the place of a script in the sandbox: it posts to the page as an HTTP client there would.
import { createParser } from 'eventsource-parser';

export const user = (content) => ({ role: 'user', content });
export const system = (content) => ({ role: 'system', content });
export const result = ({ id }, content) => ({ role: 'tool', tool_call_id: id, content });
export const offered = (...names) =>
  names.map((name) => ({
    type: 'function',
    function: { name, description: `Does ${name}.`, parameters: {} },
  }));

/** The message that a Chat Completions body holds, whole or streamed. */
function messageIn(text) {
  if (text.startsWith('{')) return JSON.parse(text).choices?.[0].message;
  const message = { role: 'assistant', content: '' };
  const onEvent = ({ data }) => {
    const { content, tool_calls = [] } =
      (data === '[DONE]' ? {} : JSON.parse(data)).choices?.[0]?.delta ?? {};
    message.content += content ?? '';
    for (const { index, id, function: called } of tool_calls) {
      const call = ((message.tool_calls ??= [])[index] ??= {
        id,
        type: 'function',
        function: { arguments: '' },
      });
      call.function.name ??= called.name;
      call.function.arguments += called.arguments ?? '';
    }
  };
  createParser({ onEvent }).feed(text);
  return message;
}

/** `work` gets the listener, with `post` for any request and `ask` for a chat's reply. */
export const posting = (work) => (listener) => {
  async function post(
    path,
    body,
    { site, headers = [], onText, withdrawn = new AbortController().signal } = {},
  ) {
    const response = { pieces: [] };
    const send = (part) => {
      if (part.kind === 'head') return void Object.assign(response, part);
      response.pieces.push(part.text);
      onText?.(part.text);
    };
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    const question = { kind: 'model', url: `https://provider.invalid${path}`, headers, body: text, site };
    const last = await listener.answer(question, { send, withdrawn });
    return {
      ...response,
      text: response.pieces.join(''),
      broken: last.kind === 'failure' ? last.text : undefined,
    };
  }
  const ask = async (messages, fields = {}, options = {}) =>
    messageIn((await post('/v1/chat/completions', { model: 'own', messages, ...fields }, options)).text);
  return work({ ...listener, post, ask });
};
