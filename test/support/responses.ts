// Builders for replies in the Responses format.

export const callItem = (call_id, name, args, fields = {}) => ({
  type: 'function_call',
  call_id,
  name,
  arguments: args,
  ...fields,
});

export const messageItem = (text) => ({
  type: 'message',
  role: 'assistant',
  content: [{ type: 'output_text', text }],
});

export const added = (item, output_index?) => ({ type: 'response.output_item.added', output_index, item });
export const done = (item, output_index?) => ({ type: 'response.output_item.done', output_index, item });
export const argumentDelta = (delta, fields = {}) => ({
  type: 'response.function_call_arguments.delta',
  delta,
  ...fields,
});
export const textDelta = (delta) => ({ type: 'response.output_text.delta', delta });

export const completed = (output = [], fields = {}) => ({
  type: 'response.completed',
  response: { status: 'completed', output, ...fields },
});

export const answers = (text) => ({ sse: [textDelta(text), completed([messageItem(text)])] });
