import { asList, asObject, errorMessage } from '../../../kernel/json';
import { chatTemplate } from '../../../wire/chat-template/render';
import type { TemplateFile } from './template-file';

export type Answer = { prompt: string } | { error: string };

const MAX_PROMPT = 5_000_000;

/** A bare .jinja file does not say what these are, and many templates cannot do without them. */
const STAND_INS = { bos_token: '<bos_token>', eos_token: '<eos_token>' };

function render({ source, toolSource, tokens }: TemplateFile, bodyText: string): Answer {
  try {
    const body = asObject(JSON.parse(bodyText));
    const chosen = (asList(body.tools).length > 0 && toolSource) || source;
    const isBare = !tokens.bos_token && !tokens.eos_token;
    const prompt = chatTemplate(chosen, isBare ? STAND_INS : tokens)(body);
    return prompt.length > MAX_PROMPT ? { error: `It wrote ${prompt.length} characters` } : { prompt };
  } catch (error) {
    return { error: errorMessage(error) };
  }
}

addEventListener('message', ({ data }: MessageEvent<Parameters<typeof render>>) =>
  postMessage(render(...data)),
);
