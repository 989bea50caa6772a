import { asList, asText, type JsonObject } from '../../kernel/json';
import { chatTemplate } from '../../wire/chat-template/render';

/** The file's own chat template. `defaults` are its options where a request sets none. */
export function ggufTemplate(metadata: JsonObject, defaults: JsonObject = {}): (body: JsonObject) => string {
  const source = asText(metadata['tokenizer.chat_template']);
  if (!source) throw new Error('The model’s file has no chat template');
  const token = (name: string): string =>
    asText(asList(metadata['tokenizer.ggml.tokens'])[Number(metadata[`tokenizer.ggml.${name}_token_id`])]);
  return chatTemplate(source, { ...defaults, bos_token: token('bos'), eos_token: token('eos') });
}
