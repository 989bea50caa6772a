import { asObject, errorMessage } from '../../../kernel/json';
import { renderFile } from './render-file';
import type { TemplateFile } from './template-file';

export type Answer = { prompt: string } | { error: string };

addEventListener('message', ({ data: [file, body] }: MessageEvent<[TemplateFile, string]>) => {
  try {
    postMessage({ prompt: renderFile(file, asObject(JSON.parse(body))) } satisfies Answer);
  } catch (error) {
    postMessage({ error: errorMessage(error) } satisfies Answer);
  }
});
